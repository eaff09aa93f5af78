<script lang="ts">
  import './no-eval.ts';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import Download from '@lucide/svelte/icons/download';
  import { onMount, tick, untrack } from 'svelte';
  import type { Path, Problem, Renamable } from '../../../shared/rulefile/findings.ts';
  import type { OwnRuleset, RulesetsView } from '../../../shared/views/rulesets.ts';
  import { useBackend } from '../../backend/backend.svelte.ts';
  import { useScreens } from '../../shell/screens.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import { exportRuleset } from '../files.ts';
  import RuleForms from '../forms/RuleForms.svelte';
  import Preview, { type PreviewTab } from '../preview/Preview.svelte';
  import Contents from '../text/Contents.svelte';
  import { actionAt } from '../text/outline.ts';
  import type { Vocabulary } from '../text/suggestions.ts';
  import TextEditor from '../text/TextEditor.svelte';
  import { checking } from './checking.svelte.ts';
  import { Draft } from './draft.svelte.ts';
  import ProblemList from './ProblemList.svelte';
  import Standing from './Standing.svelte';

  /** Render it under a `{#key}` of the file's id. */
  let { file, rulesets }: { file: OwnRuleset; rulesets: RulesetsView } = $props();
  const backend = useBackend();
  const screens = useScreens();
  const fileId = untrack(() => file.fileId);
  const draft = new Draft(backend, fileId);
  onMount(() => draft.open());
  const check = checking(fileId, () => draft.text);

  const tab = $derived(screens.editing?.tab ?? 'forms');
  const problems = $derived(check.latest?.problems ?? []);
  const warnings = $derived(check.latest?.warnings ?? []);
  const current = $derived(check.latest?.text === draft.text);
  let editor = $state<{ show(from: number, to?: number): void }>();
  let forms = $state<{ show(path: Path): void }>();
  let previewTab = $state<PreviewTab>('sheet');
  let action = $state<string | null>(null);
  let atCursor = $state<string | null>(null);

  // A file that is opened with mistakes in it can still be seen as it plays, by extending it with nothing.
  const previewed = $derived.by(() => {
    if (check.lastGood) return { fileId, text: check.lastGood.text };
    if (!check.latest || !file.playable) return null;
    return { text: JSON.stringify({ format: 1, id: 'last-good-version', name: file.name, extends: file.id }) };
  });

  /** Half-typed text often cannot be read at all, and is then completed from the last that could. */
  function vocabulary(): Vocabulary {
    const known = [...(check.lastGood?.names ?? []), ...(check.latest?.names ?? [])];
    return {
      names: [...new Map(known.map((name) => [`${name.kind} ${name.name}`, name])).values()],
      inherited: check.latest?.inherited ?? check.lastGood?.inherited ?? null,
      bases: [...rulesets.shipped, ...rulesets.own.filter((other) => other.playable && other.fileId !== fileId)],
    };
  }

  async function showText(from: number, to?: number): Promise<void> {
    screens.editing = { fileId, tab: 'text' };
    await tick();
    editor?.show(from, to);
  }

  function show({ path, from, to }: Problem): void {
    if (forms && path.length > 0) forms.show(path);
    else void showText(from, to);
  }

  function mend({ from, to, mend }: Problem): void {
    const text = check.latest?.text;
    if (!mend || text === undefined || text !== draft.text) return;
    draft.change(text.slice(0, from) + mend.text + text.slice(to));
    // The button goes with the mistake, and would take the keyboard's focus along.
    if (tab === 'text') void showText(from + mend.text.length);
  }

  function rename(section: Renamable, from: string, to: string): Promise<unknown> {
    return draft.after(() => backend.run('ruleset.rename', { fileId, section, from, to }));
  }

  function tryAction(id: string): void {
    action = id;
    previewTab = 'trial';
  }
</script>

<div class="bench panes">
  <section class="work" aria-label="Ruleset editor">
    <header class="row">
      <Button look="quiet" icon={ChevronLeft} onclick={() => (screens.editing = null)}>Rulesets</Button>
      <h1 class="grow clip">{file.name}</h1>
      {#if tab === 'text'}<Contents text={draft.text ?? ''} onshow={showText} />{/if}
      <Segmented
        label="Edit as"
        value={tab}
        options={[
          { id: 'forms', label: 'Forms' },
          { id: 'text', label: 'Text' },
        ]}
        onchange={(tab) => (screens.editing = { fileId, tab })}
      />
      <Button look="quiet" icon={Download} onclick={() => exportRuleset(file.id, draft.text ?? '')}>Export</Button>
    </header>
    <Standing {file} {rulesets} {draft} checked={check.latest} />
    {#if draft.text !== undefined}
      {#if tab === 'forms'}
        <div class="pane scroll">
          <RuleForms
            bind:this={forms}
            text={draft.text}
            check={check.latest}
            onchange={(text) => draft.change(text)}
            onrename={rename}
            onshowtext={showText}
            onfocusaction={tryAction}
          />
        </div>
      {/if}
      <!-- Hidden and not removed, so that it keeps its place, its folds and its own undo. -->
      <div class="pane" hidden={tab !== 'text'}>
        <TextEditor
          bind:this={editor}
          text={draft.text}
          checked={check.latest}
          {vocabulary}
          ontype={(text) => draft.type(text)}
          oncursor={(text, cursor) => (atCursor = actionAt(text, cursor))}
          onleave={() => void draft.flush()}
        />
      </div>
    {/if}
    {#if problems.length > 0}<ProblemList {problems} {current} onshow={show} onmend={mend} />{/if}
    {#if warnings.length > 0}<ProblemList mild problems={warnings} {current} onshow={show} onmend={mend} />{/if}
  </section>
  <Preview source={previewed} outdated={problems.length > 0} {atCursor} bind:tab={previewTab} bind:action />
</div>

<style>
  .bench {
    --pane: 20rem;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(22rem, 35%, 46rem);
  }

  .work {
    display: flex;
    flex-direction: column;
    border-right: 1px solid var(--rule);
  }

  header {
    flex: none;
    height: 2.75rem;
    padding-inline: var(--gap-xs);
  }

  h1 {
    font-size: var(--text-xl);
    line-height: 1.4;
  }

  .pane:not([hidden]) {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }
</style>
