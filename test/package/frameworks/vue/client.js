import { createApp, createSSRApp } from 'vue';
import App from './App.vue';

const main = document.querySelector('main');
(main.hasChildNodes() ? createSSRApp : createApp)(App).mount(main);
