import { createElement } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { App } from './App.tsx';

const main = document.querySelector('main');
if (main.hasChildNodes()) hydrateRoot(main, createElement(App));
else createRoot(main).render(createElement(App));
