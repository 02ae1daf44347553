<template>
  <grenouillo-land rules="nonsense" />
  <labyrinthe-game :seats="['expert']" />
  <grenouillo-land @game-end="({ detail }) => detail.winner" />
  <game-editor game="chess" />
</template>
