/** What auto.js says if a game does not come. It holds these in every language, so keep them short. */
export const TEXTS = {
  failed: 'The game could not be loaded.',
  retry: 'Try again',
};
