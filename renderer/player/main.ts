import '@fontsource-variable/alegreya/wght.css';
import '@fontsource-variable/alegreya/wght-italic.css';
import '@fontsource-variable/source-sans-3/wght.css';
import { mount } from 'svelte';
import '../ui/tokens.css';
import '../ui/base.css';
import PlayerWindow from './PlayerWindow.svelte';

mount(PlayerWindow, { target: document.body });
