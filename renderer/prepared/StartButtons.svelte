<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import type { PreparedView } from '../../shared/views/npcs.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import Button from '../ui/Button.svelte';

  type Props = { encounter: PreparedView; onstarted?: () => void };
  let { encounter, onstarted }: Props = $props();
  const backend = useBackend();
  const fighting = live('prepared.fighting', () => ({}));
  const { id, name, foes } = $derived(encounter);
  let starting = false;

  async function start(as: 'meeting' | 'fight'): Promise<void> {
    if (starting) return;
    starting = true;
    const done = await backend.run('prepared.start', { id, as });
    starting = false;
    if (done !== undefined) onstarted?.();
  }
</script>

{#if fighting.value === false}
  <Button
    small
    label="Meet {name}"
    title="It waits on Run, to be fought, talked to or evaded"
    onclick={() => start('meeting')}
  >
    Meet
  </Button>
{/if}
{#if fighting.value !== undefined && foes.length > 0}
  {const verb = $derived(fighting.value ? 'Bring in' : 'Fight')}
  <Button small icon={Swords} label="{verb} {name}" onclick={() => start('fight')}>{verb}</Button>
{/if}
