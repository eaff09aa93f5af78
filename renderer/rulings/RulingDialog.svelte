<script lang="ts">
  import { untrack } from 'svelte';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Labelled from '../ui/Labelled.svelte';
  import Problem from '../ui/Problem.svelte';
  import { Submission } from '../ui/submission.svelte.ts';
  import type { Draft } from './noting.svelte.ts';

  let { draft, onclose }: { draft: Draft; onclose: () => void } = $props();
  const id = $props.id();
  const backend = useBackend();
  const subjects = live('ruling.subjects', () => ({}));
  const facets = live('log.facets', () => ({}));

  const { editing, action: given, about } = untrack(() => draft);
  let text = $state(editing?.text ?? '');
  let onlyWith = $state(editing?.onlyWith ?? '');
  let picked = $state(editing ? editing.action : given);
  const submission = new Submission();

  const latest = $derived(subjects.value?.latest);
  const action = $derived(picked === undefined ? (latest?.action ?? null) : picked);
  const prompt = $derived(about ?? (picked === undefined ? latest?.text : undefined));
  const actions = $derived.by(() => {
    const namesakes = Map.groupBy(subjects.value?.actions ?? [], ({ label }) => label);
    const known = [...namesakes.values()].flatMap((all) => all.find((one) => one.id === action) ?? all.slice(0, 1));
    const isOfOtherRules = editing?.action && !known.some((one) => one.id === editing.action);
    return isOfOtherRules ? [...known, { id: editing.action ?? '', label: editing.actionLabel }] : known;
  });
  const shownWhen = $derived.by(() => {
    const label = actions.find((one) => one.id === action)?.label;
    const only = onlyWith.trim();
    if (!label && !only) return 'It is kept in the list of rulings.';
    return `It is shown whenever ${label ?? 'an action'} comes up${only && ` with ${only}`}.`;
  });

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    if (text.trim() === '') submission.problem = 'Type what you ruled.';
    else if (editing)
      await submission.send(() => backend.attempt('ruling.edit', { id: editing.id, text, action, onlyWith }), onclose);
    else
      await submission.send(
        async () => backend.attempt('ruling.add', { text, action: await actionMeant(), onlyWith }),
        onclose,
      );
  }

  /** A quick GM may be done before the latest action is known here. */
  async function actionMeant(): Promise<string | null> {
    if (picked !== undefined || subjects.value) return action;
    const read = await backend.read('ruling.subjects', {});
    return read.kind === 'done' ? (read.result.latest?.action ?? null) : null;
  }

  function saveOnEnter(event: KeyboardEvent): void {
    if (event.key === 'Enter' && !event.shiftKey && !event.isComposing) void save(event);
  }
</script>

<Dialog title={editing ? 'Edit the ruling' : 'Note a ruling'} width="32rem" {onclose}>
  <form id="{id}-form" class="stack" onsubmit={save}>
    {#if prompt}<p class="about">{prompt}</p>{/if}
    <Labelled label="What you ruled">
      <textarea
        data-first
        maxlength="2000"
        placeholder="A blow from behind ignores the shield."
        bind:value={text}
        oninput={() => (submission.problem = null)}
        onkeydown={saveOnEnter}></textarea>
    </Labelled>
    <div class="scope">
      <Labelled label="For the action">
        <select value={action ?? ''} onchange={(event) => (picked = event.currentTarget.value || null)}>
          <option value="">None in particular</option>
          {#each actions as one (one.id)}<option value={one.id}>{one.label}</option>{/each}
        </select>
      </Labelled>
      <Labelled label="Only with">
        <input list="{id}-names" maxlength="200" placeholder="a name, weapon or spell" bind:value={onlyWith} />
      </Labelled>
      <datalist id="{id}-names">
        {#each facets.value?.fighters ?? [] as name (name)}<option value={name}></option>{/each}
      </datalist>
    </div>
    {#if submission.problem}<Problem text={submission.problem} />{/if}
  </form>
  {#snippet footer()}
    <p class="aside grow">{shownWhen}</p>
    <Button look="primary" type="submit" form="{id}-form">{editing ? 'Save' : 'Note it'}</Button>
  {/snippet}
</Dialog>

<style>
  .about {
    color: var(--ink-soft);
    font: italic var(--text-l) var(--serif);
    overflow-wrap: anywhere;
  }

  textarea {
    min-height: calc(2lh + 0.75rem);
    font: var(--text-l) / 1.3 var(--serif);
    field-sizing: content;
    resize: none;
  }

  .scope {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(10rem, 1fr));
    gap: var(--gap-m);
  }
</style>
