<script lang="ts">
  import type { Cell } from '../../shared/map.ts';
  import type { FoundCell } from '../../shared/views/maps.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import MenuOption from '../characters/MenuOption.svelte';
  import Problem from '../ui/Problem.svelte';
  import { resultOf } from '../ui/refusal.ts';

  type Props = { mapId: number; example: string; onpick: (cell: Cell) => void };
  let { mapId, example, onpick }: Props = $props();
  const backend = useBackend();

  let sought = $state('');
  let found = $state.raw<FoundCell[] | null>(null);

  function close(): void {
    sought = '';
    found = null;
  }

  async function find(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!sought.trim()) return;
    found = resultOf(backend, await backend.read('map.find', { mapId, text: sought })) ?? null;
    if (!found) return;
    if (found[0]) onpick(found[0]);
    if (found.length === 1) close();
  }

  function closeOnLeaving({ currentTarget, relatedTarget }: FocusEvent & { currentTarget: HTMLElement }): void {
    if (!(relatedTarget instanceof Node && currentTarget.contains(relatedTarget))) found = null;
  }
</script>

<form role="search" onsubmit={find} onfocusout={closeOnLeaving}>
  <input
    aria-label="Find a cell"
    placeholder="Find {example}, or a name"
    maxlength="200"
    bind:value={sought}
    oninput={() => (found = null)}
    onkeydown={({ key }) => key === 'Escape' && close()}
  />
  {#if found}
    <div class="found floating">
      {#if found.length === 0}<Problem text="Nothing on this map has the number or name “{sought}”." />{/if}
      <ul>
        {#each found as cell (cell.name)}
          <MenuOption label={cell.label} text={cell.name} onpick={() => onpick(cell)} {close} />
        {/each}
      </ul>
    </div>
  {/if}
</form>

<style>
  form {
    position: relative;
    flex: none;
  }

  input {
    width: 12rem;
    min-height: 1.6rem;
    padding-block: 0;
  }

  .found {
    position: absolute;
    top: calc(100% + var(--gap-xs));
    right: 0;
    z-index: 2;
    width: 18rem;
    padding: var(--gap-s);
  }
</style>
