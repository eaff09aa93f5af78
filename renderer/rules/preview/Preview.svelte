<script lang="ts" module>
  export type PreviewTab = 'sheet' | 'trial';
</script>

<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import type { Values } from '../../../shared/ruleset.ts';
  import { live } from '../../backend/live.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Problem from '../../ui/Problem.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import ActionTrial from './ActionTrial.svelte';
  import SampleSheet from './SampleSheet.svelte';

  type Props = {
    /** A text without mistakes, if there has been one. */
    source: { fileId?: number; text: string } | null;
    /** The text in the editor has mistakes, so `source` is behind it. */
    outdated: boolean;
    /** The action whose text the cursor is in, which the trial turns to. */
    atCursor: string | null;
    tab: PreviewTab;
    action: string | null;
  };
  let { source, outdated, atCursor, tab = $bindable(), action = $bindable() }: Props = $props();

  let cast = $state(1);
  let sheets = $state.raw<Values[]>([{}, {}]);
  let worn = $state(false);
  let shown = $state<'0' | '1'>('0');
  const stage = $derived(source && { ...source, sheets, worn, seeds: { cast, dice: 0 } });
  const query = live('ruleset.trial', () => stage);
  const trial = $derived(query.value);
  const sample = $derived(trial?.samples[Number(shown)]);

  const offered = (id: string): boolean => trial?.offers.some((offer) => offer.id === id) ?? false;
  /** Not one that is half typed, or has been deleted. */
  const exists = (id: string): boolean => offered(id) || (source?.text.includes(` ${id}:`) ?? false);
  const lacking = $derived(action !== null && exists(action) && !offered(action));
  const followed = $derived(atCursor !== null && exists(atCursor) ? atCursor : null);
  $effect(() => {
    if (followed) action = followed;
  });

  function recast(): void {
    cast += 1;
    sheets = [{}, {}];
  }

  function setValues(values: Values): void {
    sheets = sheets.map((sheet, at) => (at === Number(shown) ? { ...sheet, ...values } : sheet));
  }
</script>

<section aria-label="Preview">
  <header class="row">
    <Segmented
      label="Preview"
      value={tab}
      options={[
        { id: 'sheet', label: 'Sheet' },
        { id: 'trial', label: 'Trial' },
      ]}
      onchange={(picked) => (tab = picked)}
    />
    <!-- Here, so that the sheet does not jump with every half-typed line. -->
    <span class="clip outdated" title={outdated && trial ? 'It catches up once the mistakes are mended.' : undefined}>
      {#if outdated && trial}Last good version{/if}
    </span>
    <Button look="quiet" icon={Dices} onclick={recast}>New samples</Button>
  </header>
  <div class="body stack scroll">
    {#if query.failure}<Problem text={query.failure.message} />{/if}
    {#if trial && stage && sample}
      <div class="stack" hidden={tab !== 'sheet'}>
        <Segmented
          label="Sample"
          value={shown}
          options={trial.samples.map(({ name }, at) => ({
            id: at === 0 ? ('0' as const) : ('1' as const),
            label: name,
          }))}
          onchange={(picked) => (shown = picked)}
        />
        {#key shown}<SampleSheet {trial} character={sample} onvalues={setValues} />{/key}
      </div>
      <div class="stack" hidden={tab !== 'trial'}>
        <ActionTrial {stage} before={trial} {lacking} running={tab === 'trial'} bind:action bind:worn />
      </div>
    {:else if outdated}
      <Empty icon={ScrollText} title="Nothing to show yet" text="Mend the mistakes, and the sheet appears here." />
    {/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
  }

  header {
    flex: none;
    min-height: calc(2.75rem + 1px);
    padding-inline: var(--gap-l) var(--gap-xs);
    border-bottom: 1px solid var(--rule);
  }

  .body {
    flex: 1;
    padding: var(--gap-m) var(--gap-l) var(--gap-xl);
  }

  .outdated {
    flex: 1 1 0;
    color: var(--harm);
    font-size: var(--text-s);
    font-weight: 550;
  }

  [hidden] {
    display: none;
  }
</style>
