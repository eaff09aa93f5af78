<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';
  import X from '@lucide/svelte/icons/x';
  import type { LightView } from '../../shared/views/supplies.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';
  import NameAdder from '../ui/NameAdder.svelte';
  import NumberInput from '../ui/NumberInput.svelte';

  let { lights, names }: { lights: LightView[]; names: string[] } = $props();
  const backend = useBackend();
  const AN_HOUR = 60;

  const burn = (name: string, minutes: number): Promise<unknown> => backend.run('supply.setBurning', { name, minutes });
</script>

{#each lights as { name, seconds, count } (name)}
  <div class="row">
    <span class="grow clip"><span class="name">{name}</span> <span class="aside">{count || 'none'} carried</span></span>
    <NumberInput label="Minutes that {name} burns" value={Math.round(seconds / 60)} oncommit={(to) => burn(name, to)} />
    <span class="aside">min</span>
    <Button small icon={Flame} aria-label="Light {name}" onclick={() => backend.run('supply.light', { name })}>
      Light
    </Button>
    <Button look="quiet" small icon={X} label="{name} is no light" onclick={() => burn(name, 0)} />
  </div>
{/each}
<NameAdder label="Another thing that burns" verb="Add a light" {names} onadd={(name) => burn(name, AN_HOUR)} />
