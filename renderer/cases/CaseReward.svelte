<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import type { InputOf } from '../../shared/commands/index.ts';
  import { addCoins, wordStack, type Coins } from '../../shared/things.ts';
  import type { CaseView } from '../../shared/views/cases.ts';
  import { editingWhole } from '../backend/whole.ts';
  import CoinsInput from '../things/CoinsInput.svelte';
  import Button from '../ui/Button.svelte';
  import NameAdder from '../ui/NameAdder.svelte';
  import ProseInput from '../ui/ProseInput.svelte';

  type Props = { view: CaseView; edit: (change: Omit<InputOf<'case.edit'>, 'id'>) => Promise<unknown> };
  let { view, edit }: Props = $props();
  const goods = $derived(view.goods);

  const editGoods = editingWhole(
    () => goods,
    (goods) => edit({ goods }),
  );

  function setCoins(typed: Coins): Promise<unknown> {
    const changed = Object.keys(addCoins(typed, goods.coins, -1));
    const coins = Object.fromEntries(changed.map((id) => [id, typed[id] ?? 0]));
    return editGoods((old) => ({ ...old, coins: addCoins({}, { ...old.coins, ...coins }) }));
  }

  /** By its words, as an edit on its way may have moved it up the list. */
  function takeOut(words: string): void {
    void editGoods((old) => {
      const place = old.items.findIndex((item) => wordStack(item) === words);
      return { ...old, items: old.items.filter((_, at) => at !== place) };
    });
  }

  function add(typed: string): Promise<unknown> {
    const [, count = '1', name = typed] = /^\s*(\d+)\s+(\S.*)$/.exec(typed) ?? [];
    return edit({ addItem: { name, count: Number(count) } });
  }
</script>

<section class="stack" aria-label="Reward">
  <h3>Reward{view.paid ? ', paid' : ''}</h3>
  <ProseInput
    lines={1}
    label="What is promised"
    placeholder="What is promised, in words"
    value={view.reward}
    oncommit={(reward) => edit({ reward })}
  />
  <div class="row wrap">
    Paid on solving
    <CoinsInput label="Reward" value={goods.coins} onchange={setCoins} />
    <div class="grow"><NameAdder label="A thing, such as 2 Rope" icon={Plus} verb="Add thing" onadd={add} /></div>
  </div>
  <ul class="row wrap">
    {#each goods.items as item, at (at)}
      <li class="row">
        {wordStack(item)}
        <Button
          look="quiet"
          small
          icon={X}
          label="Take {item.name} out of the reward"
          onclick={() => takeOut(wordStack(item))}
        />
      </li>
    {/each}
  </ul>
</section>

<style>
  .grow {
    min-width: 18rem;
  }

  li {
    gap: 0;
    padding-left: var(--gap-s);
    border: 1px solid var(--rule);
    border-radius: var(--radius);
  }
</style>
