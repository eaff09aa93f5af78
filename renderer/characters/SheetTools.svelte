<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import Copy from '@lucide/svelte/icons/copy';
  import Printer from '@lucide/svelte/icons/printer';
  import Trash from '@lucide/svelte/icons/trash-2';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import type { CharacterView } from '../../shared/views/characters.ts';
  import type { CharacterName } from '../../shared/views/creatures.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Button from '../ui/Button.svelte';
  import NpcTables from './NpcTables.svelte';
  import { freeName } from './sheet.ts';

  type Props = {
    character: CharacterView;
    everyone: CharacterName[];
    onopen: (id: number) => void;
  };
  let { character, everyone, onopen }: Props = $props();
  const backend = useBackend();
  const screens = useScreens();

  async function duplicate(): Promise<void> {
    const { id, role, name } = character;
    if (role === 'extra') return;
    const made = await backend.run('character.create', { role, name: freeName(name, everyone), from: { copy: id } });
    if (!made) return;
    screens.unnamed = { kind: 'character', id: made.id };
    onopen(made.id);
  }

  async function makeNpc(): Promise<void> {
    const made = await backend.run('npc.create', { templateId: character.id });
    if (made) onopen(made.id);
  }

  async function move(role: 'pc' | 'npc'): Promise<void> {
    const { id } = character;
    if ((await backend.run('character.edit', { id, role })) === undefined) return;
    screens.go(role === 'pc' ? 'Party' : 'Bestiary', id);
  }

  async function remove(): Promise<void> {
    const { id, name } = character;
    if ((await backend.run('character.delete', { id })) === undefined) return;
    screens.focus = id;
    backend.notice = { tone: 'news', text: `Deleted ${name}. Undo brings them back.` };
  }
</script>

<div class="row wrap" role="group" aria-label="This sheet">
  {#if character.role === 'template'}
    <Button look="quiet" small icon={UserPlus} onclick={makeNpc}>Make an NPC</Button>
  {:else if character.role === 'npc'}
    <NpcTables />
    <Button look="quiet" small icon={ArrowLeftRight} onclick={() => move('pc')}>Move to party</Button>
  {:else}
    <Button look="quiet" small icon={ArrowLeftRight} onclick={() => move('npc')}>Move to NPCs</Button>
  {/if}
  <Button look="quiet" small icon={Copy} onclick={duplicate}>Duplicate</Button>
  <Button look="quiet" small icon={Printer} onclick={() => screens.go('Print', character.id)}>Print sheet</Button>
  <Button look="quiet" small icon={Trash} onclick={remove}>Delete</Button>
</div>

<style>
  div {
    gap: 0;
    margin-right: calc(var(--gap-s) * -1);
  }
</style>
