import Coins from '@lucide/svelte/icons/coins';
import Contact from '@lucide/svelte/icons/contact';
import Ear from '@lucide/svelte/icons/ear';
import FolderSearch from '@lucide/svelte/icons/folder-search';
import Handshake from '@lucide/svelte/icons/handshake';
import Hourglass from '@lucide/svelte/icons/hourglass';
import Users from '@lucide/svelte/icons/users';
import Wheat from '@lucide/svelte/icons/wheat';
import type { Component } from 'svelte';
import CasesPage from '../cases/CasesPage.svelte';
import PartyScreen from '../characters/PartyScreen.svelte';
import CompanyPage from '../company/CompanyPage.svelte';
import FollowersPage from '../company/FollowersPage.svelte';
import HearsayPage from '../hearsay/HearsayPage.svelte';
import SessionDesk from '../session/SessionDesk.svelte';
import type { PartyTab } from '../shell/screens.svelte.ts';
import SuppliesPage from '../supplies/SuppliesPage.svelte';
import ThingsPage from '../things/ThingsPage.svelte';

export const PARTY_PAGES: { id: PartyTab; label: string; icon: Component; Page: Component }[] = [
  { id: 'characters', label: 'Characters', icon: Contact, Page: PartyScreen },
  { id: 'company', label: 'Who is here', icon: Users, Page: CompanyPage },
  { id: 'things', label: 'Things', icon: Coins, Page: ThingsPage },
  { id: 'supplies', label: 'Loot and supplies', icon: Wheat, Page: SuppliesPage },
  { id: 'followers', label: 'Followers', icon: Handshake, Page: FollowersPage },
  { id: 'hearsay', label: 'Rumours and handouts', icon: Ear, Page: HearsayPage },
  { id: 'cases', label: 'Cases', icon: FolderSearch, Page: CasesPage },
  { id: 'session', label: 'Session', icon: Hourglass, Page: SessionDesk },
];
