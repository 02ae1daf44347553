/** Keeps a call in the title from `game-turn` until the player acts, for a tab in the background. */
export function titleFollowsTurn(game: Element, title: string, yourTurn: string): void {
  game.addEventListener('game-turn', () => (document.title = yourTurn));
  for (const type of ['game-action', 'game-end', 'game-quit']) {
    game.addEventListener(type, () => (document.title = title));
  }
}
