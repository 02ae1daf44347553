// The entry `pond-and-maze/react`: types only.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { Markup, Tag } from './tags.js';

type Elements = {
  [T in Tag]: Markup<T> &
    DetailedHTMLProps<HTMLAttributes<HTMLElementTagNameMap[T]>, HTMLElementTagNameMap[T]>;
};

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements extends Elements {}
  }
}
