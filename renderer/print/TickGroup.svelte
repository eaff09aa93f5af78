<script lang="ts">
  import { pieceKey } from '../../shared/packet.ts';
  import type { PieceListing } from '../../shared/views/paper.ts';
  import Button from '../ui/Button.svelte';

  /** Some things to tick, under a box that ticks all of them or none. `ticked` holds their keys. */
  type Props = {
    title: string;
    members: PieceListing[];
    ticked: Set<string>;
    ontick: (these: PieceListing[], on: boolean) => void;
  };
  let { title, members, ticked, ontick }: Props = $props();

  const AT_FIRST = 6;
  const MORE = 100;

  let listed = $state(AT_FIRST);
  const isTicked = (member: PieceListing): boolean => ticked.has(pieceKey(member));
  const count = $derived(members.filter(isTicked).length);
  // What was found and ticked stays in sight, unless that is a crowd.
  const shown = $derived(members.filter((member, at) => at < listed || (count <= MORE && isTicked(member))));
</script>

<div role="group" aria-label={title}>
  <label class="row">
    <input
      type="checkbox"
      aria-label="All of the {title.replace(/^The /, '')}"
      checked={count === members.length}
      indeterminate={count > 0 && count < members.length}
      onchange={(event) => ontick(members, event.currentTarget.checked)}
    />
    <span class="caption grow">{title}</span>
    <span class="aside">{count} of {members.length}</span>
  </label>
  {#each shown as member (pieceKey(member))}
    <label class="member row" title={member.name}>
      <input
        type="checkbox"
        checked={isTicked(member)}
        onchange={(event) => ontick([member], event.currentTarget.checked)}
      />
      <span class="name clip">{member.name}</span>
    </label>
  {/each}
  {#if shown.length < members.length}
    <div class="member">
      <Button look="quiet" small onclick={() => (listed += MORE)}>{members.length - shown.length} more…</Button>
    </div>
  {/if}
</div>

<style>
  label {
    padding: 0.1rem var(--gap-s);
    border-radius: var(--radius);
    cursor: pointer;
  }

  label:hover {
    background: var(--hover);
  }

  input {
    flex: none;
  }

  .member {
    padding-left: 1.8rem;
  }

  .name {
    font-weight: 500;
  }
</style>
