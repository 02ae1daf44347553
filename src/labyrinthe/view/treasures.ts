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

/**
 * By number. The hue of each medallion helps to tell them apart at a glance.
 * @internal
 */
export const TREASURE_LIST: [icon: IconNode, hue: number][] = [
  [Gem, 190],
  [Crown, 48],
  [KeyRound, 30],
  [Sword, 215],
  [Shield, 0],
  [Bell, 75],
  [Anchor, 200],
  [Feather, 160],
  [Flame, 18],
  [Moon, 240],
  [Star, 55],
  [Heart, 340],
  [Ghost, 265],
  [Cat, 28],
  [Rabbit, 320],
  [Turtle, 120],
  [Fish, 180],
  [Bird, 210],
  [Snail, 85],
  [Apple, 105],
  [Hourglass, 280],
  [BookOpen, 8],
  [FlaskConical, 145],
  [Music, 300],
];

/** One shape of an icon. Each begins at the origin, since a path may open with a relative move. */
function strokeOf([tag, { d, cx, cy, r }]: IconNode[number]): string {
  if (tag === 'path') return `M0 0${d}`;
  return `M${cx} ${cy}m0-${r}a${r} ${r} 0 1 0 .01 0z`;
}

/** A treasure's icon as a single path. These icons hold only paths and circles. */
export const outlineOf = (treasure: number): string =>
  TREASURE_LIST[treasure][0].map(strokeOf).join('');
