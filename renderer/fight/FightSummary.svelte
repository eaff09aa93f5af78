<script lang="ts" module>
  /** Outlasts the component, so that a summary stays away after a visit to another screen. */
  let dismissed = $state('');
</script>

<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { counted, listed } from '../../shared/words.ts';
  import { live } from '../backend/live.svelte.ts';
  import { offerCommands } from '../keys/registry.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { scrollable } from '../ui/scrollable.ts';

  const latest = live('fight.summary', () => ({}));
  const summary = $derived(JSON.stringify(latest.value) === dismissed ? null : latest.value);
  const facts = $derived(
    Object.entries({
      Beaten: listed(summary?.beaten ?? []),
      'Still standing': listed(summary?.standing ?? []),
      'They left': summary?.loot,
      'Ended with it': summary?.cleared.join(', '),
    }).filter(([, text]) => text),
  );

  function dismiss(): void {
    dismissed = JSON.stringify(latest.value);
  }

  offerCommands(() => (summary ? [{ group: 'Fight', label: 'Put the fight’s summary away', run: dismiss }] : []));
</script>

{#if summary}
  <section aria-label="Summary of the fight">
    <header class="row">
      <div class="grow" role="status">
        <p class="caption clip">{counted(summary.rounds, 'round')} · {summary.title}</p>
        <p class="name">{summary.outcome}</p>
      </div>
      <Button look="quiet" small icon={X} label="Dismiss the summary" onclick={dismiss} />
    </header>
    <dl class="scroll" {@attach scrollable}>
      {#each summary.party as { name, out, state, keeps }, at (at)}
        <dt class="who">{name}</dt>
        <dd>{[out, state, ...keeps].filter(Boolean).join(' · ') || 'Standing'}</dd>
      {/each}
      {#each facts as [label, text] (label)}
        <dt>{label}</dt>
        <dd>{text}</dd>
      {/each}
    </dl>
  </section>
{/if}

<style>
  section {
    flex: none;
    margin: var(--gap-s);
    padding: var(--gap-s) var(--gap-xs) var(--gap-s) var(--gap-m);
    border: 1px solid var(--rule-strong);
    border-left: 4px solid var(--accent);
    border-radius: var(--radius);
    background: var(--raised);
  }

  header {
    align-items: flex-start;
  }

  dl {
    display: grid;
    grid-template-columns: fit-content(45%) minmax(0, 1fr);
    gap: 0.1rem var(--gap-m);
    max-height: 30vh;
    margin: var(--gap-xs) 0 0;
    overflow-wrap: anywhere;
    font-size: var(--text-s);
  }

  dt {
    color: var(--ink-soft);
  }

  .who {
    color: var(--ink);
    font-weight: 600;
  }

  dd {
    margin: 0;
  }
</style>
