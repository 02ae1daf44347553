import { TEXTS as en } from '../locales/loader/en.js';
import { TEXTS as fr } from '../locales/loader/fr.js';

/**
 * Says inside a tag that its game did not come, and offers another try. The message is an ordinary
 * child, because the game will need the shadow root.
 */
export function showFailure(element: Element, retry: () => void, earlier?: Element): Element {
  const isFrench = element.matches(':lang(fr)');
  const texts = isFrench ? fr : en;
  const message = document.createElement('p');
  const button = document.createElement('button');
  button.type = 'button';
  button.textContent = texts.retry;
  button.onclick = retry;
  button.style.cssText = 'display:block;margin:1em auto;padding:.7em 1.2em;font:inherit';
  message.role = 'alert';
  message.lang = isFrench ? 'fr' : 'en';
  message.style.cssText = 'margin:0;padding:2em 1em;text-align:center';
  message.append(texts.failed, button);
  element.append(message);
  // A new message is announced again, but must not cost a keyboard its place.
  if (earlier?.matches(':focus-within')) button.focus();
  earlier?.remove();

  const detail = { code: 'game-not-loaded', message: texts.failed };
  element.dispatchEvent(new CustomEvent('game-error', { detail, bubbles: true, composed: true }));
  return message;
}
