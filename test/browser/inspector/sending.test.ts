import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { INSPECTOR, MAZE, mount, POND, settle, start, unmount } from './support.js';

afterEach(unmount);

describe('sending an event by hand', () => {
  it('offers what the chart would take now, and for `play` the legal actions', async () => {
    const { game, offers, send } = await mount(POND + INSPECTOR);
    expect(offers()).to.eql(['start']);
    start(game);
    await settle();
    expect(offers()).to.have.members(['pause', 'play hop N', 'play hop E', 'tick']);
    await send('play hop N');
    expect(game.view.frog.at).to.eql([3, 0]);
  });

  it('sends the event of an enabled label, and of no other', async () => {
    const { game, all, click } = await mount(MAZE + INSPECTOR);
    expect(all('[data-enabled]').map(({ dataset }) => dataset.transition)).to.eql(['idle:start:0']);
    await click('[data-transition^=":load"] text');
    expect(game.status).to.equal('idle');
    await click('[data-transition="idle:start:0"] text');
    expect(game.status).to.equal('running');
  });

  it('leads from a label that needs a choice to the choices', async () => {
    const { game, inspector, click, events } = await mount(MAZE + INSPECTOR);
    start(game);
    await settle();
    await click('[data-enabled][data-transition*=":play:"] text');
    expect(events().at(-1)).not.to.match(/^play/);
    expect(inspector.shadowRoot.activeElement.ariaLabel).to.match(/^play /);
  });

  it('works by keyboard, and keeps the focus when a button goes', async () => {
    const { game, inspector, one } = await mount(MAZE + INSPECTOR);
    const toolbar = one('[part="send"]');
    toolbar.focus();
    for (const status of ['running', 'paused']) {
      await sendKeys({ press: 'ArrowRight' });
      await sendKeys({ press: 'Enter' });
      expect(game.status).to.equal(status);
      while (inspector.shadowRoot.activeElement !== toolbar) await settle();
    }
  });

  it('sends to the chosen actor, and never offers its internal events', async () => {
    const { game, click, send, offers, active } = await mount(POND + INSPECTOR);
    await click('[value="shell"]');
    expect(offers().join()).not.to.match(/game\.|storage\.|detach/);
    await send('about');
    expect(active()).to.include('overlay.about');
    expect(game.shadowRoot.querySelector('[part~="dialog"]')).not.to.equal(null);
  });
});
