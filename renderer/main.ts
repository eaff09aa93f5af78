import '@fontsource-variable/alegreya/wght.css';
import '@fontsource-variable/alegreya/wght-italic.css';
import '@fontsource-variable/source-sans-3/wght.css';
import { mount } from 'svelte';
import { bridge, opening } from './backend/head-start.ts';
import App from './shell/App.svelte';
import './ui/tokens.css';
import './ui/base.css';

void opening.then((read) => mount(App, { target: document.body, props: { bridge, opening: read } }));
