<script lang="ts">
  import type { SetupRules } from '../../shared/setup.ts';
  import type { SetupView } from '../../shared/views/scenarios.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import FileChooser from '../ui/FileChooser.svelte';

  /** Picks one of the rulesets that suit these fighters, or a ruleset file that is not in the campaign. */
  type Props = { label: string; view: SetupView; rules: SetupRules | null; onchange: (rules: SetupRules) => void };
  let { label, view, rules, onchange }: Props = $props();
  const backend = useBackend();
  let chooser = $state<{ choose(): void }>();

  // No ruleset's id has a space in it.
  const HELD = 'file held';
  const ANOTHER = 'another file';
  const MOST_BYTES = 2_000_000;
  const chosen = $derived(rules === null ? view.rules.id : 'id' in rules ? rules.id : HELD);

  function pick({ currentTarget }: { currentTarget: HTMLSelectElement }): void {
    if (currentTarget.value === ANOTHER) {
      currentTarget.value = chosen;
      chooser?.choose();
    } else if (currentTarget.value !== HELD) onchange({ id: currentTarget.value });
  }

  async function read(file: File): Promise<void> {
    const text = file.size > MOST_BYTES ? null : await file.text().catch(() => null);

    if (text === null) backend.notice = { tone: 'failure', text: `${file.name} cannot be read as a ruleset file.` };
    else onchange({ text });
  }
</script>

<select aria-label={label} value={chosen} onchange={pick}>
  {#each view.versions as { id, name } (id)}<option value={id}>{name}</option>{/each}
  {#if chosen === HELD}
    <option value={HELD}>{view.rules.name}, from a file</option>
  {:else if !view.versions.some(({ id }) => id === chosen)}
    <option value={chosen}>{chosen === view.rules.id ? view.rules.name : chosen}</option>
  {/if}
  <option value={ANOTHER}>A version in a file…</option>
</select>
<FileChooser label="File for {label}" accept=".yaml,.yml,.json" bind:this={chooser} onfiles={([file]) => read(file)} />
