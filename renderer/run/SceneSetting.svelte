<script lang="ts">
  import Clapperboard from '@lucide/svelte/icons/clapperboard';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { wordField } from '../characters/sheet.ts';
  import { useCampaign } from '../shell/campaign.ts';
  import Button from '../ui/Button.svelte';
  import FieldSet from '../ui/FieldSet.svelte';
  import Popover from '../ui/Popover.svelte';

  /** What the game lets the GM set for one scene. */
  const backend = useBackend();
  const campaign = useCampaign();
  const { ruleset, setting } = $derived(campaign());
  const fields = $derived(ruleset.sceneFields.filter(({ shown }) => shown !== 'never'));
  const summary = $derived(fields.flatMap((field) => wordField(field, setting[field.id]) ?? []).join(' · '));
</script>

{#if fields.length > 0}
  <Popover label="This scene" align="end">
    {#snippet trigger(props)}
      <button {...props} class="row aside" title={summary}>
        <Clapperboard /><span class="caption">Scene</span><span class="clip">{summary || 'Nothing set'}</span>
      </button>
    {/snippet}
    <FieldSet {fields} values={setting} oncommit={(id, value) => backend.run('scene.set', { id, value })} />
    <Button onclick={() => backend.run('scene.start', {})}>Start a new scene</Button>
  </Popover>
{/if}

<style>
  button {
    flex: none;
    gap: 0.35rem;
    padding: 0.35rem var(--gap-m);
    border-bottom: 1px solid var(--rule);
    outline-offset: -2px;
  }

  button:hover {
    background: var(--hover);
  }

  .caption {
    flex: none;
  }

  .clip {
    color: var(--ink-soft);
  }
</style>
