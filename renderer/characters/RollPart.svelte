<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import type { NpcPart } from '../../shared/views/npcs.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';

  let { id, part }: { id: number; part: NpcPart } = $props();
  const backend = useBackend();
</script>

<Button look="quiet" small icon={Dices} label="Roll a {part}" onclick={() => backend.run('npc.roll', { id, part })} />
