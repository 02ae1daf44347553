import { oneOf, wholeNumber } from '../../core/options.js';

export const SECONDS = 60;
export const MIN_SIZE = 5;
export const MAX_SIZE = 20;
export const MIN_SETUP_SIZE = 3;
export const MAX_STILL_SIZE = 7;
export const MAX_STRIDE = 6;

export const GAME_OPTIONS = {
  size: wholeNumber<number>(MIN_SIZE, MAX_SIZE, MIN_SIZE),
  rules: oneOf('classic', 'fair', 'easy', 'still'),
};

export const STILL_OPTIONS = {
  ...GAME_OPTIONS,
  size: wholeNumber<number>(MIN_SIZE, MAX_STILL_SIZE, MIN_SIZE),
};
