<script lang="ts">
  import type { ResultOf } from '../../shared/commands/index.ts';
  import Labelled from '../ui/Labelled.svelte';
  import LongOptions from '../ui/LongOptions.svelte';

  /** `nobody` names the choice of null, where there is one. */
  type Props = {
    label: string;
    everyone: ResultOf<'creature.names'>;
    value: number | null;
    nobody?: string;
    onpick: (id: number | null) => void;
  };
  let { label, everyone, value, nobody, onpick }: Props = $props();

  const GROUPS = [
    { role: 'pc', title: 'Characters' },
    { role: 'npc', title: 'NPCs' },
    { role: 'template', title: 'Bestiary' },
  ];
</script>

<Labelled {label}>
  <select
    value={value ?? ''}
    onchange={({ currentTarget }) => onpick(currentTarget.value ? Number(currentTarget.value) : null)}
  >
    {#if nobody}<option value="">{nobody}</option>{/if}
    {#each GROUPS as { role, title } (role)}
      {const members = $derived(everyone.filter((one) => one.role === role))}
      {#if members.length > 0}
        <optgroup label={title}>
          <LongOptions items={members} chosen={value} />
        </optgroup>
      {/if}
    {/each}
  </select>
</Labelled>
