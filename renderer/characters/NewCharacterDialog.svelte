<script lang="ts">
  import { untrack } from 'svelte';
  import type { InputOf } from '../../shared/commands/index.ts';
  import type { Values } from '../../shared/ruleset.ts';
  import type { CharacterName } from '../../shared/views/creatures.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import { useCampaign } from '../shell/campaign.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import FieldSet from '../ui/FieldSet.svelte';
  import Labelled from '../ui/Labelled.svelte';
  import LongOptions from '../ui/LongOptions.svelte';
  import Problem from '../ui/Problem.svelte';
  import { Submission } from '../ui/submission.svelte.ts';
  import { NEW_WORDS, type KeptRole } from './sheet.ts';

  type Props = {
    role: KeptRole;
    /** The bestiary entry to begin from, if the GM came from one. */
    copy?: number;
    replaces?: InputOf<'character.create'>['replaces'];
    everyone: CharacterName[];
    oncreated: (id: number, name: string) => void;
    onclose: () => void;
  };
  let { role, copy, replaces, everyone, oncreated, onclose }: Props = $props();
  const backend = useBackend();
  const campaign = useCampaign();
  const form = $props.id();

  const templates = $derived(everyone.filter((character) => character.role === 'template'));
  /** The ruleset's own ways have a prefix, so that their ids cannot clash with the common ones. */
  const ways = $derived([
    ...campaign().creation.map(({ id, label, text }) => ({ id: `way ${id}`, label, text })),
    { id: 'random', label: 'Wholly random', text: 'The dice make the choices too.' },
    { id: 'plain', label: 'A plain sheet', text: 'Fill it in yourself.' },
    ...(templates.length > 0
      ? [{ id: 'copy', label: 'A copy from the bestiary', text: 'The entry itself stays as it is.' }]
      : []),
  ]);

  let name = $state('');
  let chosen = $state(untrack(() => (copy !== undefined ? 'copy' : role === 'pc' ? ways[0]?.id : 'plain')));
  let templateId = $state(untrack(() => copy ?? templates[0]?.id));
  const submission = new Submission();

  const way = $derived(campaign().creation.find(({ id }) => `way ${id}` === chosen));
  /** By way, so that looking at another loses nothing. */
  let filled = $state.raw<Record<string, Values>>({});
  const guided = $derived(way && { way: way.id, values: filled[way.id] ?? {} });
  const review = live('character.review', () => (guided && way?.fields.length ? guided : null));

  function source(): InputOf<'character.create'>['from'] {
    if (chosen === 'copy' && templateId !== undefined) return { copy: templateId };
    return guided ?? (chosen === 'random' ? 'random' : 'plain');
  }

  let choices = $state<HTMLElement>();

  /** Among the game's own fields, Enter only finishes a field. With Ctrl or ⌘ it creates from anywhere. */
  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLFormElement }): void {
    const { key, target, currentTarget } = event;
    if (key !== 'Enter' || event.isComposing) return;
    const creates = event.ctrlKey || event.metaKey;
    const isChoice = target instanceof Element && target.matches('input, select') && choices?.contains(target);
    if (!creates && !isChoice) return;
    event.preventDefault();
    backend.commitTyping();
    if (creates) currentTarget.requestSubmit();
  }

  /** A refusal is about the form as it was, and would hide the rules' faults in what it is now. */
  function forgetRefusal(): void {
    submission.problem = null;
  }

  function fill(id: string, values: Values): void {
    filled = { ...filled, [id]: values };
    forgetRefusal();
  }

  async function create(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (name.trim() === '') return void (submission.problem = 'Give them a name first. You can change it later.');
    await submission.send(
      () => backend.attempt('character.create', { role, name, from: source(), replaces }),
      ({ id }) => {
        oncreated(id, name.trim());
        onclose();
      },
    );
  }
</script>

<Dialog
  title={NEW_WORDS[role]}
  width={way?.fields.length ? '60rem' : '32rem'}
  unsaved={Object.keys(filled).length > 0}
  {onclose}
>
  <!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
  <form
    id={form}
    class={['panes', { guided: way?.fields.length }]}
    onsubmit={create}
    oninput={forgetRefusal}
    {onkeydown}
  >
    <div class="stack">
      <Labelled label="Name"><input class="name" data-first maxlength="200" bind:value={name} /></Labelled>
      <div role="radiogroup" aria-label="Begin with">
        <span class="caption">Begin with</span>
        {#each ways as { id, label, text } (id)}
          <label class="way row">
            <input type="radio" name="way" value={id} bind:group={chosen} />
            <span>{label} <span class="aside">{text}</span></span>
          </label>
        {/each}
      </div>
      {#if chosen === 'copy'}
        <Labelled label="Copy of">
          <select bind:value={templateId}>
            <LongOptions items={templates} chosen={templateId} />
          </select>
        </Labelled>
      {/if}
    </div>
    {#if guided && way?.fields.length}
      {const { way: id, values } = $derived(guided)}
      <div class="stack" bind:this={choices}>
        <FieldSet fields={way.fields} {values} oncommit={(field, value) => fill(id, { ...values, [field]: value })} />
      </div>
    {/if}
  </form>
  {#snippet footer()}
    <div class="verdict grow">
      {#if review.value?.summary}<p role="status">{review.value.summary}</p>{/if}
      {#if submission.problem ?? review.failure}
        <Problem text={submission.problem ?? review.failure?.message ?? ''} />
      {:else if review.value?.faults.length}
        <Problem text={review.value.faults.join(' ')} />
      {/if}
    </div>
    <Button onclick={onclose}>Cancel</Button>
    <Button look="primary" type="submit" {form}>Create</Button>
  {/snippet}
</Dialog>

<style>
  .guided {
    display: grid;
    grid-template-columns: 16rem minmax(0, 1fr);
    gap: var(--gap-xl);
  }

  .way {
    margin-top: 0.15rem;
    padding: 0.3rem var(--gap-s);
    border-radius: var(--radius);
    cursor: pointer;
  }

  .way .aside {
    display: block;
    line-height: 1.2;
  }

  .way:hover {
    background: var(--hover);
  }

  .way:has(:checked) {
    background: var(--accent-wash);
  }

  .verdict {
    display: grid;
    gap: var(--gap-xs);
  }

  [role='status'] {
    font-weight: 600;
  }
</style>
