<script lang="ts">
  import { defaultsOf, type Item, type ItemKind, type RulesetInfo } from '../../shared/ruleset.ts';
  import { folded } from '../../shared/words.ts';
  import Button from '../ui/Button.svelte';
  import MenuOption from './MenuOption.svelte';
  import { wordItem } from './sheet.ts';

  /** One box both narrows the ruleset's gear list and names an item of the GM's own. */
  type Props = { ruleset: RulesetInfo; onadd: (item: Item) => void; close: () => void };
  let { ruleset, onadd, close }: Props = $props();

  let typed = $state('');
  let ownKinds = $state<HTMLElement>();
  const name = $derived(typed.trim());
  const groups = $derived(
    ruleset.itemKinds
      .map((kind) => ({
        kind,
        gear: ruleset.gear.filter((item) => item.kind === kind.id && folded(item.name).includes(folded(name))),
      }))
      .filter(({ gear }) => gear.length > 0),
  );

  function addOwn({ id, fields }: ItemKind): void {
    onadd({ name, kind: id, count: 1, equipped: false, values: defaultsOf(fields) });
    close();
  }

  function addBestMatch(event: SubmitEvent): void {
    event.preventDefault();
    const matches = groups.flatMap(({ gear }) => gear);
    const best = matches.find((item) => folded(item.name) === folded(name)) ?? matches[0];
    if (name && best) {
      onadd(best);
      close();
    } else {
      ownKinds?.querySelector('button')?.focus();
    }
  }
</script>

<form class="stack" onsubmit={addBestMatch}>
  <input aria-label="Item" placeholder="Find an item, or name your own" maxlength="200" bind:value={typed} />
  {#if groups.length > 0}
    <div class="groups stack scroll">
      {#each groups as { kind, gear } (kind.id)}
        <div>
          <h4 class="caption">{kind.label}</h4>
          <ul>
            {#each gear as item (item)}
              <MenuOption label={item.name} text={wordItem(ruleset, item)} {close} onpick={() => onadd(item)} />
            {/each}
          </ul>
        </div>
      {/each}
    </div>
  {/if}
  {#if name}
    <div class="own row wrap" role="group" aria-label="Add your own" bind:this={ownKinds}>
      <span class="aside clip">Add your own “{name}” as</span>
      {#each ruleset.itemKinds as kind (kind.id)}
        <Button small onclick={() => addOwn(kind)}>{kind.label}</Button>
      {/each}
    </div>
  {/if}
</form>

<style>
  form,
  .groups {
    gap: var(--gap-s);
  }

  form {
    width: 21rem;
    min-height: 0;
  }

  .groups {
    max-height: 19rem;
  }

  h4 {
    padding-inline: var(--gap-s);
  }

  .own {
    gap: var(--gap-xs);
  }

  .own span {
    width: 100%;
  }
</style>
