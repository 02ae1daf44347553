import {
  Anchor,
  Apple,
  Bell,
  Bird,
  BookOpen,
  Cat,
  Crown,
  Feather,
  Fish,
  Flame,
  FlaskConical,
  Gem,
  Ghost,
  Heart,
  Hourglass,
  KeyRound,
  Moon,
  Music,
  Rabbit,
  Shield,
  Snail,
  Star,
  Sword,
  Turtle,
  type IconNode,
} from 'lucide';
import type { Phrases } from '../../widget/translate.js';

/**
 * By number. The hue of each medallion helps to tell them apart at a glance.
 * @internal
 */
export const TREASURE_LIST: [icon: IconNode, hue: number, english: string, french: string][] = [
  [Gem, 190, 'Gem', 'Diamant'],
  [Crown, 48, 'Crown', 'Couronne'],
  [KeyRound, 30, 'Key', 'Clé'],
  [Sword, 215, 'Sword', 'Épée'],
  [Shield, 0, 'Shield', 'Bouclier'],
  [Bell, 75, 'Bell', 'Cloche'],
  [Anchor, 200, 'Anchor', 'Ancre'],
  [Feather, 160, 'Feather', 'Plume'],
  [Flame, 18, 'Flame', 'Flamme'],
  [Moon, 240, 'Moon', 'Lune'],
  [Star, 55, 'Star', 'Étoile'],
  [Heart, 340, 'Heart', 'Cœur'],
  [Ghost, 265, 'Ghost', 'Fantôme'],
  [Cat, 28, 'Cat', 'Chat'],
  [Rabbit, 320, 'Rabbit', 'Lapin'],
  [Turtle, 120, 'Turtle', 'Tortue'],
  [Fish, 180, 'Fish', 'Poisson'],
  [Bird, 210, 'Bird', 'Oiseau'],
  [Snail, 85, 'Snail', 'Escargot'],
  [Apple, 105, 'Apple', 'Pomme'],
  [Hourglass, 280, 'Hourglass', 'Sablier'],
  [BookOpen, 8, 'Book', 'Grimoire'],
  [FlaskConical, 145, 'Potion', 'Potion'],
  [Music, 300, 'Melody', 'Mélodie'],
];

/** One shape of an icon. Each begins at the origin, since a path may open with a relative move. */
function strokeOf([tag, { d, cx, cy, r }]: IconNode[number]): string {
  if (tag === 'path') return `M0 0${d}`;
  return `M${cx} ${cy}m0-${r}a${r} ${r} 0 1 0 .01 0z`;
}

/** A treasure's icon as a single path. These icons hold only paths and circles. */
export const outlineOf = (treasure: number): string =>
  TREASURE_LIST[treasure][0].map(strokeOf).join('');

export const TREASURE_PHRASES: Phrases<`treasure.${number}`> = Object.fromEntries(
  TREASURE_LIST.map(([, , english, french], index) => [`treasure.${index}`, [english, french]]),
);
