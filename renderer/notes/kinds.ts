import BookOpen from '@lucide/svelte/icons/book-open';
import Coins from '@lucide/svelte/icons/coins';
import Dices from '@lucide/svelte/icons/dices';
import Ear from '@lucide/svelte/icons/ear';
import FileText from '@lucide/svelte/icons/file-text';
import Flag from '@lucide/svelte/icons/flag';
import FolderSearch from '@lucide/svelte/icons/folder-search';
import Hexagon from '@lucide/svelte/icons/hexagon';
import MapIcon from '@lucide/svelte/icons/map';
import MapPin from '@lucide/svelte/icons/map-pin';
import NotebookPen from '@lucide/svelte/icons/notebook-pen';
import PawPrint from '@lucide/svelte/icons/paw-print';
import ScrollText from '@lucide/svelte/icons/scroll-text';
import Swords from '@lucide/svelte/icons/swords';
import User from '@lucide/svelte/icons/user';
import Users from '@lucide/svelte/icons/users';
import Wheat from '@lucide/svelte/icons/wheat';
import type { Component } from 'svelte';
import type { Thing } from '../../shared/views/notes.ts';

export const KINDS: Record<Thing['kind'], { word: string; icon: Component }> = {
  note: { word: 'Note', icon: NotebookPen },
  table: { word: 'Table', icon: Dices },
  creature: { word: 'Creature', icon: PawPrint },
  npc: { word: 'NPC', icon: User },
  character: { word: 'Character', icon: Users },
  map: { word: 'Map', icon: MapIcon },
  cell: { word: 'Cell', icon: Hexagon },
  encounter: { word: 'Encounter', icon: Swords },
  session: { word: 'Session', icon: BookOpen },
  party: { word: 'Party', icon: Flag },
  holding: { word: 'Things', icon: Coins },
  supply: { word: 'Supply', icon: Wheat },
  rumour: { word: 'Rumour', icon: Ear },
  handout: { word: 'Handout', icon: FileText },
  mark: { word: 'Map mark', icon: MapPin },
  case: { word: 'Case', icon: FolderSearch },
  log: { word: 'Log', icon: ScrollText },
};
