import '@fontsource-variable/alegreya/wght.css';
import '@fontsource-variable/alegreya/wght-italic.css';
import '@fontsource-variable/source-sans-3/wght.css';
import { mount } from 'svelte';
import { findBridge } from './backend/bridge.ts';
import { watchControls } from './backend/controls.ts';
import App from './shell/App.svelte';
import './ui/tokens.css';
import './ui/base.css';

watchControls();
mount(App, { target: document.body, props: { bridge: findBridge() } });
