<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import CircleDashed from '@lucide/svelte/icons/circle-dashed';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { OwnRuleset, RulesetsView } from '../../../shared/views/rulesets.ts';
  import { counted } from '../../../shared/words.ts';
  import { useBackend } from '../../backend/backend.svelte.ts';
  import { useCampaign } from '../../shell/campaign.ts';
  import Button from '../../ui/Button.svelte';
  import type { Checked } from './checking.svelte.ts';
  import type { Draft } from './draft.svelte.ts';

  /** Says whether the text is saved, and whether it is what the campaign plays by. */
  type Props = { file: OwnRuleset; rulesets: RulesetsView; draft: Draft; checked: Checked | undefined };
  let { file, rulesets, draft, checked }: Props = $props();
  const backend = useBackend();
  const campaign = useCampaign();
  const played = $derived(campaign().ruleset.name);
  const mistakes = $derived(checked?.problems.length ?? 0);
  const warnings = $derived(checked?.warnings.length ?? 0);
  const saved = $derived(draft.text === draft.kept);

  /** The file in force, and then those of the campaign that it extends. */
  const playing = $derived.by(() => {
    const chain: OwnRuleset[] = [];
    const named = (id: string | null) => rulesets.own.find((other) => other.playable && other.id === id);
    for (let next = named(rulesets.inForce); next && !chain.includes(next); next = named(next.extends))
      chain.push(next);
    return chain.map(({ fileId }) => fileId);
  });
  const inForce = $derived(playing.includes(file.fileId));

  const words = $derived.by(() => {
    if (draft.trouble) return `Not saved. ${draft.trouble}`;
    if (!checked) return 'Reading…';
    const elsewhere = `This campaign plays ${played}.`;
    if (mistakes > 0) {
      return `${counted(mistakes, 'mistake')}. ${inForce ? 'The last good version stays in force.' : elsewhere}`;
    }
    if (!inForce) return `Not in force. ${elsewhere}`;
    if (!saved || checked.text !== draft.text) return 'Your changes come into force when you pause.';
    return playing[0] === file.fileId ? 'This text is in force.' : `This text is in force, under ${played}.`;
  });
  const warned = $derived(warnings > 0 ? ` See ${counted(warnings, 'warning')} below.` : '');
  const amiss = $derived(mistakes > 0 || draft.trouble !== null);

  function restore(text: string): void {
    draft.dropStranded();
    draft.change(text);
  }
</script>

<div class={['row', { amiss, inForce }]}>
  {#if amiss || warnings > 0}<TriangleAlert />{:else if inForce}<Check />{:else}<CircleDashed />{/if}
  <p class="grow" role="status" aria-label="Standing">{words}{warned}</p>
  {#if draft.trouble}
    <Button small onclick={() => draft.flush()}>Try again</Button>
  {:else}
    <span class="aside">{saved ? 'Saved' : 'Saving…'}</span>
    {#if !inForce && checked && mistakes === 0}
      <Button small look="primary" onclick={() => draft.after(() => backend.run('ruleset.use', { id: file.id }))}>
        Put in force
      </Button>
    {/if}
  {/if}
</div>
{#if draft.stranded !== null}
  {const stranded = $derived(draft.stranded)}
  <div class="row amiss">
    <TriangleAlert />
    <p class="grow" role="alert">Some typing was cut off before it was saved, and the file has changed since.</p>
    <Button small onclick={() => restore(stranded)}>Go back to that text</Button>
    <Button small look="quiet" onclick={() => draft.dropStranded()}>Keep this one</Button>
  </div>
{/if}

<style>
  div {
    flex: none;
    min-height: 2.125rem;
    padding: var(--gap-xs) var(--gap-l);
    border-block: 1px solid var(--rule);
    color: var(--ink-soft);
    font-size: var(--text-s);
    font-weight: 550;
  }

  .inForce {
    background: var(--accent-wash);
    color: var(--ink);
  }

  .amiss {
    background: var(--harm-wash);
    color: var(--harm);
  }

  .aside {
    font-weight: 400;
  }
</style>
