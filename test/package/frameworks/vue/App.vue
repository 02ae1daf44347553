<script setup lang="ts">
import type { LabyrintheGame } from 'pond-and-maze';
import 'pond-and-maze';
import 'pond-and-maze/vue';
import { ref } from 'vue';

const heard = ref<string[]>([]);
const renders = ref(0);
const seed = ref('key');
const maze = ref<LabyrintheGame>();
// A literal list in the template would be made once; a call makes a fresh one at each render.
const names = () => ['North', 'South'];
</script>

<template>
  <button id="again" @click="renders++">{{ renders }}</button>
  <button id="reseed" @click="seed = 'lock'">{{ seed }}</button>
  <labyrinthe-game
    ref="maze"
    :seed="seed"
    :cards="2"
    :turn-time="600"
    :seats="['human', 'human']"
    :names="names()"
    @game-start="heard.push(`maze ${maze?.status}`)"
    @game-action="({ detail }) => heard.push(`${detail.action.type} by ${detail.player}`)"
  />
  <grenouillo-land
    :seed="seed"
    size="7"
    rules="easy"
    :pace="4"
    @game-action="({ detail }) => heard.push(detail.action.type)"
  />
  <output>{{ heard.join() }}</output>
</template>
