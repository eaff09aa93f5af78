<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';
  import PackagePlus from '@lucide/svelte/icons/package-plus';
  import Plus from '@lucide/svelte/icons/plus';
  import type { RulesetListing } from '../../shared/views/app.ts';
  import type { RulesetsView } from '../../shared/views/rulesets.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import SheetSection from '../characters/SheetSection.svelte';
  import { useCampaign } from '../shell/campaign.ts';
  import Button from '../ui/Button.svelte';
  import type { Start } from './files.ts';
  import NewRulesetDialog from './NewRulesetDialog.svelte';
  import RulesetEntry from './RulesetEntry.svelte';

  let { rulesets, onimport }: { rulesets: RulesetsView; onimport: () => void } = $props();
  const backend = useBackend();
  const campaign = useCampaign();
  const { ruleset } = $derived(campaign());
  const inForce = $derived([...rulesets.own, ...rulesets.shipped].find(({ id }) => id === rulesets.inForce));
  let starting = $state.raw<Start | null>(null);

  async function addKit(): Promise<void> {
    if ((await backend.run('ruleset.addKit', {})) === undefined) return;
    backend.notice = { tone: 'news', text: `Added the starter kit of ${ruleset.name}.` };
  }
</script>

{#snippet entry(listing: RulesetListing)}
  <RulesetEntry {listing} {rulesets} onstart={(from) => (starting = { from, of: listing })} />
{/snippet}

<header>
  <span class="caption">In force</span>
  <h1>{ruleset.name}</h1>
  {#if ruleset.summary}<p class="read-aloud">{ruleset.summary}</p>{/if}
  <div class="row wrap">
    {#if inForce}
      <Button look="primary" icon={Plus} onclick={() => (starting = { from: 'extension', of: inForce })}>
        Add house rules
      </Button>
    {/if}
    <Button icon={PackagePlus} title="Its creatures and tables, and its party if you have none" onclick={addKit}>
      Add its starter kit
    </Button>
  </div>
</header>

<SheetSection title="This campaign’s own">
  {#snippet tools()}
    <Button look="quiet" small icon={Plus} onclick={() => (starting = { from: 'blank' })}>New game</Button>
    <Button look="quiet" small icon={FileUp} onclick={onimport}>Import</Button>
  {/snippet}
  <ul>
    {#each rulesets.own as file (file.fileId)}
      {@render entry(file)}
    {:else}
      <li class="aside">
        None yet. Start a new game, copy one below or add house rules to it, or drop a ruleset file here.
      </li>
    {/each}
  </ul>
</SheetSection>

<SheetSection title="Shipped games">
  <ul>
    {#each rulesets.shipped as game (game.id)}{@render entry(game)}{/each}
  </ul>
</SheetSection>

{#if starting}<NewRulesetDialog start={starting} {rulesets} onclose={() => (starting = null)} />{/if}

<style>
  .read-aloud {
    font-style: italic;
  }

  .row {
    margin-top: var(--gap-s);
  }
</style>
