// The entry `pond-and-maze/svelte`: types only.
import type { HTMLAttributes } from 'svelte/elements';
import type { Markup, Tag } from './tags.js';

type Elements = { [T in Tag]: Markup<T> & HTMLAttributes<HTMLElementTagNameMap[T]> };

declare module 'svelte/elements' {
  interface SvelteHTMLElements extends Elements {}
}
