<script lang="ts">
  import type { PartyView } from '../../shared/views/parties.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Labelled from '../ui/Labelled.svelte';
  import Problem from '../ui/Problem.svelte';
  import { Submission } from '../ui/submission.svelte.ts';

  type Props = { party: PartyView; maps: { id: number; name: string }[]; ondone: () => void };
  let { party, maps, ondone }: Props = $props();
  const backend = useBackend();
  let picked = $state<number | null>(null);
  let at = $state('');
  const submission = new Submission();
  const map = $derived(picked ?? party.place?.mapId ?? maps[0]?.id);

  async function place(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    await submission.send(() => backend.attempt('party.place', { party: party.id, map, at }), ondone);
  }
</script>

<form class="stack" onsubmit={place}>
  {#if maps.length > 1}
    <Labelled label="Map">
      <select value={map} onchange={({ currentTarget }) => (picked = Number(currentTarget.value))}>
        {#each maps as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </Labelled>
  {/if}
  <Labelled label="Cell"><input placeholder={party.place?.name} bind:value={at} /></Labelled>
  <p class="aside">No time passes, and nothing is rolled.</p>
  {#if submission.problem}<Problem text={submission.problem} />{/if}
  <Button type="submit" look="primary" disabled={at.trim() === ''}>Put them there</Button>
</form>
