<script lang="ts"></script>

<grenouillo-land rules="nonsense"></grenouillo-land>
<labyrinthe-game seats={['expert']}></labyrinthe-game>
<grenouillo-land ongame-end={({ detail }) => detail.winner}></grenouillo-land>
<game-editor game="chess"></game-editor>
