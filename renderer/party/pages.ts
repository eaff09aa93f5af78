import Coins from '@lucide/svelte/icons/coins';
import Contact from '@lucide/svelte/icons/contact';
import Ear from '@lucide/svelte/icons/ear';
import FolderSearch from '@lucide/svelte/icons/folder-search';
import Handshake from '@lucide/svelte/icons/handshake';
import Hourglass from '@lucide/svelte/icons/hourglass';
import Users from '@lucide/svelte/icons/users';
import Wheat from '@lucide/svelte/icons/wheat';
import type { Component } from 'svelte';
import type { PartyTab } from '../shell/screens.svelte.ts';

export const PARTY_PAGES: { id: PartyTab; label: string; icon: Component }[] = [
  { id: 'characters', label: 'Characters', icon: Contact },
  { id: 'company', label: 'Who is here', icon: Users },
  { id: 'things', label: 'Things', icon: Coins },
  { id: 'supplies', label: 'Loot and supplies', icon: Wheat },
  { id: 'followers', label: 'Followers', icon: Handshake },
  { id: 'hearsay', label: 'Rumours and handouts', icon: Ear },
  { id: 'cases', label: 'Cases', icon: FolderSearch },
  { id: 'session', label: 'Session', icon: Hourglass },
];
