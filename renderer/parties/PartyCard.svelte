<script lang="ts">
  import MapPin from '@lucide/svelte/icons/map-pin';
  import Split from '@lucide/svelte/icons/split';
  import type { PartyView } from '../../shared/views/parties.ts';
  import { duration } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Popover from '../ui/Popover.svelte';
  import TextInput from '../ui/TextInput.svelte';
  import PlaceForm from './PlaceForm.svelte';
  import SplitDialog from './SplitDialog.svelte';

  type Props = { party: PartyView; others: PartyView[]; maps: { id: number; name: string }[] };
  let { party, others, maps }: Props = $props();
  const backend = useBackend();
  const { id, place, behind, members } = $derived(party);
  let splitting = $state(false);

  /** These lists are menus: each goes back to its prompt. */
  function taken(select: HTMLSelectElement): number {
    const chosen = Number(select.value);
    select.value = '';
    return chosen;
  }
</script>

{#snippet menu(label: string, prompt: string, onpick: (other: number) => unknown)}
  <select aria-label={label} value="" onchange={({ currentTarget }) => onpick(taken(currentTarget))}>
    <option value="" disabled>{prompt}</option>
    {#each others as other (other.id)}<option value={other.id}>{other.name}</option>{/each}
  </select>
{/snippet}

<article class={['stack', { held: party.inHand && others.length > 0 }]} aria-label={party.name}>
  <header class="row">
    <TextInput
      class="name grow"
      label="The party’s name"
      value={party.name}
      oncommit={(name) => backend.run('party.rename', { party: id, name })}
    />
    {#if !party.inHand}
      <Button small onclick={() => backend.run('party.choose', { party: id })}>Take in hand</Button>
    {:else if others.length > 0}
      <span class="caption">In hand</span>
    {/if}
  </header>
  <p>{place ? `${place.title}${maps.length > 1 ? ` · ${place.map}` : ''}` : 'On no map'}</p>
  {#if behind > 0}
    <div class="row">
      <span class="aside grow">{duration(behind)} behind the clock</span>
      <Button look="quiet" small onclick={() => backend.run('party.catchUp', { party: id })}>Catch up</Button>
    </div>
  {/if}
  {#if others.length > 0}
    <ul>
      {#each members as member (member.id)}
        <li class="row">
          <span class="clip grow">
            {member.name}
            {#if member.presence !== 'present'}<span class="aside">{member.presence}</span>{/if}
          </span>
          {@render menu(`Move ${member.name} to`, 'Move to…', (to) =>
            backend.run('party.moveMember', { id: member.id, party: to }),
          )}
        </li>
      {:else}
        <li class="aside">Nobody is left. Join it to another party to keep its things.</li>
      {/each}
    </ul>
  {/if}
  <div class="row">
    {#if members.filter(({ presence }) => presence === 'present').length > 1}
      <Button small icon={Split} onclick={() => (splitting = true)}>Split</Button>
    {/if}
    {#if maps.length > 0}
      <Popover label="Place {party.name}">
        {#snippet trigger(props)}<Button {...props} small icon={MapPin}>Place</Button>{/snippet}
        {#snippet children(close)}<PlaceForm {party} {maps} ondone={close} />{/snippet}
      </Popover>
    {/if}
    <span class="grow"></span>
    {#if others.length > 0}
      {@render menu(`Join ${party.name} to`, 'Join to…', (into) => backend.run('party.merge', { party: id, into }))}
    {/if}
  </div>
</article>

{#if splitting}<SplitDialog {party} onclose={() => (splitting = false)} />{/if}

<style>
  article {
    gap: var(--gap-s);
    padding: var(--gap-m);
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--page);
  }

  .held {
    border-color: var(--accent);
  }

  li + li {
    margin-top: 0.15rem;
  }

  select {
    flex: none;
    width: 6.5rem;
    height: 1.6rem;
    min-height: 0;
    padding-block: 0;
    font-size: var(--text-s);
  }
</style>
