<script lang="ts">
  import type { SvelteSet } from 'svelte/reactivity';
  import type { CharacterView } from '../../shared/views/characters.ts';

  /** Some characters to tick, under a box that ticks all of them or none. */
  type Props = { title: string; members: CharacterView[]; ticked: SvelteSet<number> };
  let { title, members, ticked }: Props = $props();
  const count = $derived(members.filter(({ id }) => ticked.has(id)).length);

  function tick(these: CharacterView[], on: boolean): void {
    for (const { id } of these) {
      if (on) ticked.add(id);
      else ticked.delete(id);
    }
  }
</script>

<div role="group" aria-label={title}>
  <label class="row">
    <input
      type="checkbox"
      aria-label="All of the {title}"
      checked={count === members.length}
      indeterminate={count > 0 && count < members.length}
      onchange={(event) => tick(members, event.currentTarget.checked)}
    />
    <span class="caption grow">{title}</span>
    <span class="aside">{count} of {members.length}</span>
  </label>
  {#each members as member (member.id)}
    <label class="member row">
      <input
        type="checkbox"
        checked={ticked.has(member.id)}
        onchange={(event) => tick([member], event.currentTarget.checked)}
      />
      <span class="name clip">{member.name}</span>
    </label>
  {/each}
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
