<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import type { Weather } from '../../shared/travel.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { editingWhole } from '../backend/whole.ts';
  import { addAndFocus } from '../ui/adding.ts';
  import Button from '../ui/Button.svelte';
  import NumberInput from '../ui/NumberInput.svelte';
  import TextInput from '../ui/TextInput.svelte';

  let { kinds }: { kinds: Weather[] } = $props();
  const backend = useBackend();
  const sides = $derived(kinds.reduce((sum, { weight }) => sum + weight, 0));

  const keep = editingWhole(
    () => kinds,
    (next) => backend.run('wayfaring.setWeather', { kinds: next }),
  );
  const edit = (index: number, change: Partial<Weather>): unknown =>
    keep((all) => all.map((kind, at) => (at === index ? { ...kind, ...change } : kind)));
  const add = (): unknown => keep((all) => [...all, { name: 'New weather', weight: 1, percent: 100, astray: 0 }]);
</script>

<div class="kinds">
  <span class="caption">Weather</span><span class="caption">In {sides}</span><span class="caption">Time %</span>
  <span class="caption">Lost +</span><span></span>
  {#each kinds as { name, weight, percent, astray }, index (index)}
    <TextInput label="Name of weather {index + 1}" value={name} oncommit={(name) => edit(index, { name })} />
    <NumberInput label="Chance of {name}" value={weight} oncommit={(weight) => edit(index, { weight })} />
    <NumberInput label="Time in {name}, in percent" value={percent} oncommit={(percent) => edit(index, { percent })} />
    <NumberInput label="Getting lost in {name}" value={astray} oncommit={(astray) => edit(index, { astray })} />
    <Button
      look="quiet"
      small
      icon={X}
      label="Remove {name}"
      disabled={kinds.length === 1}
      onclick={() => keep((all) => all.toSpliced(index, 1))}
    />
  {/each}
</div>
<div>
  <Button small icon={Plus} onclick={() => addAndFocus(add)}>Add weather</Button>
</div>

<style>
  .kinds {
    display: grid;
    grid-template-columns: minmax(0, 1fr) repeat(4, auto);
    gap: var(--gap-xs);
    align-items: center;
  }
</style>
