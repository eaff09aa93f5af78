<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import type { Lasts } from '../../shared/commands/lasting.ts';
  import { conditionLabel } from '../../shared/conditions.ts';
  import { folded } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import { useCampaign } from '../shell/campaign.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Labelled from '../ui/Labelled.svelte';
  import Problem from '../ui/Problem.svelte';
  import { Submission } from '../ui/submission.svelte.ts';
  import Lasting from './Lasting.svelte';
  import LastsFields from './LastsFields.svelte';

  /** Gives a condition to `ids`, or to whomever of the fight the GM ticks instead. */
  type Props = { ids: number[]; condition?: string; onclose: () => void };
  let { ids, condition = '', onclose }: Props = $props();
  const backend = useBackend();
  const campaign = useCampaign();
  const form = $props.id();
  const running = live('fight.view', () => ({ offersFor: null }));

  let typed = $state(untrack(() => condition));
  let holders = $state(untrack(() => [...ids]));
  let lasts = $state<Lasts>({ kind: 'usual' });
  const submission = new Submission();

  const ruleset = $derived(campaign().ruleset);
  const fight = $derived(
    running.value && ids.every((id) => running.value?.fighters.some((one) => one.id === id)) ? running.value : null,
  );
  const wanted = $derived(folded(typed));
  const matches = $derived(ruleset.conditions.filter(({ label }) => folded(label).startsWith(wanted)));
  const kind = $derived(wanted ? (matches.find(({ label }) => folded(label) === wanted) ?? matches[0]) : undefined);
  const name = $derived(kind?.label ?? typed.trim());
  const held = $derived(
    (fight?.fighters ?? [])
      .filter(({ id }) => holders.includes(id))
      .flatMap((holder) => holder.conditions.map((one) => ({ holder, one, label: conditionLabel(ruleset, one.id) }))),
  );

  async function give(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (holders.length === 0) return void (submission.problem = `Tick who is to have ${name}.`);
    const input = $state.snapshot({ ids: holders, condition: kind?.id ?? name, lasts });
    await submission.send(() => backend.attempt('condition.give', input), onclose);
  }
</script>

<Dialog title="Give a condition" width="36rem" {onclose}>
  <form id={form} class="stack" onsubmit={give}>
    <Labelled label="Condition">
      <input data-first required maxlength="200" autocomplete="off" placeholder="Type a name" bind:value={typed} />
    </Labelled>
    {#if ruleset.conditions.length > 0}
      <div class="chips row wrap">
        {#each ruleset.conditions as { id, label } (id)}
          <!-- Typing reaches each of these, so Tab need not. -->
          <button type="button" tabindex="-1" aria-pressed={id === kind?.id} onclick={() => (typed = label)}>
            {label}
          </button>
        {/each}
      </div>
    {/if}
    <p class="effect aside" aria-live="polite">
      {#if kind}<strong>{kind.label}.</strong> {kind.text}
      {:else}A name of your own works too: it is counted down, and you rule on what it does.{/if}
    </p>
    <fieldset>
      <legend class="caption">How long</legend>
      <LastsFields bind:lasts {fight} holder={holders[0]} />
    </fieldset>
    {#if fight}
      <fieldset>
        <legend class="caption">Who has it</legend>
        <div class="people scroll">
          {#each fight.fighters as { id, name } (id)}
            <label class="row">
              <input type="checkbox" value={id} bind:group={holders} /> <span class="clip">{name}</span>
            </label>
          {/each}
        </div>
      </fieldset>
    {/if}
    {#if held.length > 0}
      <ul aria-label="Conditions held">
        {#each held as { holder, one, label } (`${holder.id} ${one.id}`)}
          <li class="row">
            <span class="grow">
              {holder.name}: <strong>{label}</strong> <span class="aside"><Lasting condition={one} /></span>
            </span>
            <Button
              look="quiet"
              small
              icon={X}
              label="End {label} for {holder.name}"
              onclick={() => backend.run('condition.end', { ids: [holder.id], condition: one.id })}
            />
          </li>
        {/each}
      </ul>
    {/if}
    {#if submission.problem}<Problem text={submission.problem} />{/if}
  </form>
  {#snippet footer()}<Button look="primary" type="submit" {form}>Give it</Button>{/snippet}
</Dialog>

<style>
  legend {
    margin-bottom: 0.2rem;
    padding: 0;
  }

  .chips {
    gap: var(--gap-xs);
  }

  .chips button {
    min-height: 1.5rem;
    padding: 0 var(--gap-s);
    border: 1px solid var(--rule-strong);
    border-radius: 1rem;
    color: var(--ink-soft);
    font-size: var(--text-s);
  }

  .chips button:hover {
    background: var(--hover);
  }

  .chips [aria-pressed='true'] {
    border-color: var(--accent);
    outline: 1px solid var(--accent);
    background: var(--accent-wash);
    color: var(--ink);
  }

  .effect {
    min-height: 2.7em;
  }

  strong {
    color: var(--ink);
  }

  .people {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(10rem, 1fr));
    gap: var(--gap-xs) var(--gap-s);
    max-height: 8rem;
    padding: 3px;
  }

  ul {
    padding-top: var(--gap-s);
    border-top: 1px solid var(--rule);
  }
</style>
