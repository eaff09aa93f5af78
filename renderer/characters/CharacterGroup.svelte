<script lang="ts">
  import { PRESENCE_NAMES } from '../../shared/company.ts';
  import type { CharacterListing } from '../../shared/views/creatures.ts';
  import { live } from '../backend/live.svelte.ts';
  import ListItem from '../ui/ListItem.svelte';
  import LongList from '../ui/LongList.svelte';
  import { GROUP_WORDS, type KeptRole } from './sheet.ts';

  type Props = {
    role: KeptRole;
    members: CharacterListing[];
    /** What to say where there are no members. */
    none: string;
    chosenId: number | undefined;
    onchoose: (id: number) => void;
  };
  let { role, members, none, chosenId, onchoose }: Props = $props();

  const COUNT_FROM = 10;
  const company = live('company.view', () => (role === 'template' ? null : {}));

  function absenceOf(id: number): string | undefined {
    const presence = company.value?.members.find((member) => member.id === id)?.presence ?? 'present';
    return presence === 'present' ? undefined : PRESENCE_NAMES[presence];
  }
</script>

<section aria-label={GROUP_WORDS[role]}>
  <h2 class="caption row">
    <span class="grow">{GROUP_WORDS[role]}</span>
    {#if members.length >= COUNT_FROM}{members.length.toLocaleString('en')}{/if}
  </h2>
  <ul>
    <LongList items={members} key={({ id }) => id} needed={members.findIndex(({ id }) => id === chosenId)}>
      {#snippet row({ id, name, detail, figure })}
        <ListItem
          {name}
          detail={role === 'template' ? undefined : detail}
          figure={absenceOf(id) ?? figure}
          chosen={id === chosenId}
          onclick={() => onchoose(id)}
        />
      {/snippet}
    </LongList>
    {#if members.length === 0}
      <li class="aside">{none}</li>
    {/if}
  </ul>
</section>

<style>
  h2,
  li {
    padding: 0 var(--gap-s) var(--gap-xs);
  }
</style>
