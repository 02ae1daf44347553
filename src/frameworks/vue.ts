// The entry `pond-and-maze/vue`: types only. Vue's checker takes a custom element for a component.
import type { HTMLAttributes, PublicProps } from 'vue';
import type { Tag, Tags } from './tags.js';

/** Vue's checker looks for `@game-end` under `onGameEnd`. */
type Listeners<Events> = {
  [
    Type in keyof Events as Type extends `game-${infer Rest}` ? `onGame${Capitalize<Rest>}` : never
  ]?: (event: Events[Type]) => void;
};

type Elements = {
  [T in Tag]: new () => HTMLElementTagNameMap[T] & {
    /** For Vue's checker alone: the element has no such property. */
    $props: Tags[T]['props'] & Listeners<Tags[T]['events']> & HTMLAttributes & PublicProps;
  };
};

declare module 'vue' {
  interface GlobalComponents extends Elements {}
}
