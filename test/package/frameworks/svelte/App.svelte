<script lang="ts">
  import type { LabyrintheGame } from 'pond-and-maze';
  import 'pond-and-maze';
  import 'pond-and-maze/svelte';

  const heard: string[] = $state([]);
  let renders = $state(0);
  let seed = $state('key');
  let maze: LabyrintheGame;
</script>

<button id="again" onclick={() => renders++}>{renders}</button>
<button id="reseed" onclick={() => (seed = 'lock')}>{seed}</button>
<labyrinthe-game
  bind:this={maze}
  {seed}
  cards={2}
  turn-time={600}
  seats={['human', 'human']}
  names={['North', 'South']}
  ongame-start={() => heard.push(`maze ${maze.status}`)}
  ongame-action={({ detail }) => heard.push(`${detail.action.type} by ${detail.player}`)}
></labyrinthe-game>
<grenouillo-land
  {seed}
  size="7"
  rules="easy"
  pace={4}
  ongame-action={({ detail }) => heard.push(detail.action.type)}
></grenouillo-land>
<output>{heard.join()}</output>
