/** What auto.js says before any game has arrived. */
export const TEXTS = {
  failed: 'The game could not be loaded.',
  retry: 'Try again',
};
