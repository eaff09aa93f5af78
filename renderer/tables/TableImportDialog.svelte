<script lang="ts">
  import type { TableReading } from '../../shared/views/table-import.ts';
  import { counted, folded } from '../../shared/words.ts';
  import { useBackend, type Outcome } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import { uploadsOf } from '../ui/folders.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Problem from '../ui/Problem.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import AttachFields from './AttachFields.svelte';
  import { problemWith, ruleInput, type Attachment } from './attachment.ts';
  import CandidateList from './CandidateList.svelte';
  import CandidatePreview from './CandidatePreview.svelte';
  import { candidatesOf, importInput, type Candidate } from './candidates.svelte.ts';

  /** With no files it offers a paste box, whose `text` outlives the dialog so that closing it loses nothing. */
  type Props = { files: File[]; text: string; onadded: (id: number) => void; onclose: () => void };
  let { files, text = $bindable(), onadded, onclose }: Props = $props();
  const backend = useBackend();

  const EXAMPLE = 'Marsh encounters\n1-2 1d4 giant frogs\n3 A lantern, far off\n4-5 2 eel catchers\n6 The bog hag';
  const HINT =
    'Paste a numbered list with its name on the line above, cells from a spreadsheet, or a Markdown table. Sixwatch works out the dice and each row’s chance. Several tables can come in one paste.';
  const TWINS = [
    { id: 'replace', label: 'Replace' },
    { id: 'keep', label: 'Keep both' },
  ];
  const PAUSE_MS = 150;

  let candidates = $state.raw<Candidate[]>([]);
  let warnings = $state.raw<string[]>([]);
  let unread = $state<string | null>(null);
  let refusal = $state<string | null>(null);
  let busy = $state(true);
  let shownAt = $state(0);
  let twins = $state('replace');

  const present = live('table.list', () => ({}));
  const party = live('party.where', () => ({}));
  const rules = live('map.rules', () => (party.value ? { mapId: party.value.mapId } : null));

  const pasting = $derived(files.length === 0);
  const names = $derived(present.value?.map(({ name }) => name) ?? []);
  const taken = $derived(new Set(names.map(folded)));
  const loaded = $derived(present.value !== undefined || present.failure !== null);
  const shown = $derived(candidates[shownAt] ?? candidates[0]);
  const wanted = $derived(candidates.filter((candidate) => candidate.wanted));
  const twinCount = $derived(wanted.filter(({ name }) => taken.has(folded(name))).length);
  const action = $derived.by(() => {
    const replaced = twins === 'replace' ? twinCount : 0;
    if (replaced > 0 && replaced < wanted.length) return `Add ${wanted.length - replaced} and replace ${replaced}`;
    return `${replaced > 0 ? 'Replace' : 'Add'} ${wanted.length > 1 ? counted(wanted.length, 'table') : 'the table'}`;
  });

  async function read(typed: string): Promise<{ outcome?: Outcome<TableReading>; skipped: string[] }> {
    if (pasting)
      return { outcome: typed.trim() ? await backend.read('table.read', { text: typed }) : undefined, skipped: [] };
    const { uploads, skipped } = await uploadsOf(files);
    return { outcome: uploads.length > 0 ? await backend.read('table.read', { files: uploads }) : undefined, skipped };
  }

  $effect(() => {
    if (!loaded) return;
    const typed = text;
    let outdated = false;
    busy = true;
    async function show(): Promise<void> {
      const { outcome, skipped } = await read(typed);
      if (outdated) return;
      const reading = outcome?.kind === 'done' ? outcome.result : { tables: [], warnings: [] };
      unread = outcome?.kind === 'failed' ? outcome.failure.message : null;
      candidates = candidatesOf(reading.tables, names, candidates);
      [warnings, refusal, busy] = [[...skipped, ...reading.warnings], null, false];
    }
    const pause = setTimeout(() => void show(), PAUSE_MS);
    return () => {
      outdated = true;
      clearTimeout(pause);
    };
  });

  /** Brings up the table whose corrections cannot be used, and says why. */
  async function faultIn(chosen: Candidate[]): Promise<string | null> {
    for (const candidate of chosen) {
      const { name, dice, attachment, corrected } = candidate;
      const odds = corrected ? await backend.read('table.checkRanges', { dice, rows: [] }) : null;
      const fault = odds?.kind === 'failed' ? odds.failure.message : problemWith(attachment);
      if (!fault && name.trim()) continue;
      shownAt = candidates.indexOf(candidate);
      return name.trim() ? `${name}: ${fault}` : 'Give this table a name.';
    }
    return null;
  }

  async function add(): Promise<void> {
    const chosen = wanted;
    busy = true;
    refusal = await faultIn(chosen);
    const outcome = refusal
      ? null
      : await backend.attempt('table.importCorrected', importInput(chosen, twins === 'keep' ? names : []));
    if (outcome?.kind === 'failed') refusal = outcome.failure.message;
    if (outcome?.kind === 'done') {
      const { tables } = outcome.result;
      for (const [at, { id }] of tables.entries()) {
        const input = party.value && chosen[at] && ruleInput(party.value.mapId, id, chosen[at].attachment);
        if (input) await backend.run('map.setRule', input);
      }
      if (tables[0]) onadded(tables[0].id);
    }
    busy = false;
  }
</script>

<Dialog title={pasting ? 'Paste a table' : 'Import tables'} width={pasting || shown ? '68rem' : '34rem'} {onclose}>
  <div class={{ sides: pasting || shown }}>
    {#if pasting || candidates.length > 1}
      <div class="side stack">
        {#if pasting}
          <textarea aria-label="The table’s text" data-first spellcheck="false" placeholder={EXAMPLE} bind:value={text}
          ></textarea>
        {/if}
        {#if shown && candidates.length > 1}
          <CandidateList
            {candidates}
            {shown}
            isTaken={(name: string) => taken.has(folded(name))}
            onshow={(at: number) => (shownAt = at)}
          />
        {/if}
      </div>
    {/if}
    <div class="preview stack scroll" role="region" aria-label="Preview">
      {#if unread}<Problem text={unread} />{/if}
      {#if warnings.length > 0}
        <details open={warnings.length < 3 || !shown}>
          <summary class="aside">{counted(warnings.length, 'note')} on the files</summary>
          {#each warnings as text, index (index)}<Problem mild {text} />{/each}
        </details>
      {/if}
      {#if shown}
        {#key shown}
          <CandidatePreview candidate={shown}>
            {#if rules.value}
              <AttachFields
                rules={rules.value}
                value={shown.attachment}
                onchange={(attachment: Attachment) => (shown.attachment = attachment)}
              />
            {/if}
          </CandidatePreview>
        {/key}
      {:else if !unread}
        <p class="hint" role="status">{pasting ? HINT : busy ? 'Reading…' : 'No table was found.'}</p>
      {/if}
    </div>
  </div>
  {#snippet footer()}
    {#if twinCount > 0}
      <span>
        {twinCount === 1 ? 'A table of this name is' : `${twinCount} tables of these names are`} here already.
      </span>
      <Segmented
        label="Tables that are here already"
        options={TWINS}
        value={twins}
        onchange={(id: string) => (twins = id)}
      />
    {/if}
    <div class="grow">
      {#if refusal}<Problem text={refusal} />{/if}
    </div>
    <Button onclick={onclose}>Cancel</Button>
    <Button look="primary" disabled={wanted.length === 0 || busy} onclick={add}>{action}</Button>
  {/snippet}
</Dialog>

<style>
  .sides {
    display: flex;
    gap: var(--gap-l);
    height: 31rem;
    min-height: 0;
  }

  .side {
    flex: 0 0 35%;
    min-width: 0;
  }

  textarea {
    flex: 1;
    padding: var(--gap-s) var(--gap-m);
    resize: none;
  }

  .preview {
    flex: 1;
    gap: var(--gap-s);
    padding: 0 var(--gap-xs);
  }

  details :global(p) {
    margin-top: var(--gap-xs);
  }

  .hint {
    max-width: 24rem;
    margin: auto;
    color: var(--ink-soft);
    text-align: center;
    text-wrap: balance;
  }
</style>
