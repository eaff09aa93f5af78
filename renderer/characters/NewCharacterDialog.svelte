<script lang="ts">
  import { untrack } from 'svelte';
  import type { CharacterView } from '../../shared/views/characters.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Labelled from '../ui/Labelled.svelte';
  import Problem from '../ui/Problem.svelte';
  import { NEW_WORDS, type KeptRole } from './sheet.ts';

  type Props = {
    role: KeptRole;
    /** The bestiary entry to begin from, if the GM came from one. */
    copy?: number;
    everyone: CharacterView[];
    oncreated: (id: number) => void;
    onclose: () => void;
  };
  let { role, copy, everyone, oncreated, onclose }: Props = $props();
  const backend = useBackend();
  const form = $props.id();

  const WAYS = [
    { id: 'plain', label: 'A plain sheet', text: 'Fill it in yourself.' },
    { id: 'rolled', label: 'Rolled by the rules', text: 'The dice fall, and you make the choices.' },
    { id: 'random', label: 'Wholly random', text: 'The dice make the choices too.' },
    { id: 'copy', label: 'A copy from the bestiary', text: 'The entry itself stays as it is.' },
  ] as const;

  const templates = $derived(everyone.filter((character) => character.role === 'template'));
  const ways = $derived(WAYS.filter(({ id }) => id !== 'copy' || templates.length > 0));

  let name = $state('');
  let way = $state<(typeof WAYS)[number]['id']>(untrack(() => (copy === undefined ? 'plain' : 'copy')));
  let templateId = $state(untrack(() => copy ?? templates[0]?.id));
  let problem = $state<string | null>(null);
  let creating = false;

  async function create(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const from = way !== 'copy' ? way : templateId !== undefined && { copy: templateId };
    problem = name.trim() === '' ? 'Give them a name first. You can change it later.' : null;
    if (creating || problem || !from) return;
    creating = true;
    const outcome = await backend.attempt('character.create', { role, name, from });
    creating = false;
    if (outcome.kind === 'failed') problem = outcome.failure.message;
    if (outcome.kind !== 'done') return;
    oncreated(outcome.result.id);
    onclose();
  }
</script>

<Dialog title={NEW_WORDS[role]} {onclose}>
  <form id={form} class="stack" onsubmit={create}>
    <Labelled label="Name"><input class="name" data-first maxlength="200" bind:value={name} /></Labelled>
    <div role="radiogroup" aria-label="Begin with">
      <span class="caption">Begin with</span>
      {#each ways as { id, label, text } (id)}
        <label class="way row">
          <input type="radio" name="way" value={id} bind:group={way} />
          <span>{label}</span>
          <span class="aside">{text}</span>
        </label>
      {/each}
    </div>
    {#if way === 'copy'}
      <Labelled label="Copy of">
        <select bind:value={templateId}>
          {#each templates as template (template.id)}<option value={template.id}>{template.name}</option>{/each}
        </select>
      </Labelled>
    {/if}
    {#if problem}<Problem text={problem} />{/if}
  </form>
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button look="primary" type="submit" {form}>Create</Button>
  {/snippet}
</Dialog>

<style>
  .way {
    margin-top: 0.15rem;
    padding: 0.35rem var(--gap-s);
    border-radius: var(--radius);
    cursor: pointer;
  }

  .way:hover {
    background: var(--hover);
  }

  .way:has(:checked) {
    background: var(--accent-wash);
  }
</style>
