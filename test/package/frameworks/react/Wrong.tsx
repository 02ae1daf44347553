export const Wrong = () => (
  <>
    <grenouillo-land rules="nonsense" />
    <labyrinthe-game seats={['expert']} />
    <grenouillo-land ongame-end={({ detail }) => detail.winner} />
    <game-editor game="chess" />
  </>
);
