<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';
  import { inGroups } from './groups.ts';
  import KeyCaps from './KeyCaps.svelte';
  import { offeredCommands } from './registry.svelte.ts';

  let { onclose }: { onclose: () => void } = $props();

  const groups = $derived.by(() => {
    const withKeys = offeredCommands().flatMap(({ key, label, group }) => (key ? [{ key, label, group }] : []));
    // Of two commands with one key, the later has it.
    return inGroups([...new Map(withKeys.map((command) => [command.key, command])).values()]);
  });
</script>

<Dialog title="Keys" width="62rem" {onclose}>
  <div class="groups">
    {#each groups as [group, commands] (group)}
      <section aria-label={group}>
        <h3>{group}</h3>
        <dl>
          {#each commands as { key, label }, at (at)}
            <div class="row">
              <dt>{label}</dt>
              <dd><KeyCaps chord={key} /></dd>
            </div>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
  <p class="aside">
    These keys work here and now. On Run, travel, an encounter and a fight each bring their own. None works while you
    type in a box: <KeyCaps chord="Escape" /> leaves it.
  </p>
</Dialog>

<style>
  .groups {
    columns: 16rem;
    column-gap: calc(var(--gap-xl) * 1.5);
    column-rule: 1px solid var(--rule);
  }

  section {
    padding-bottom: var(--gap-m);
    break-inside: avoid;
  }

  h3 {
    margin-bottom: var(--gap-xs);
    border-bottom: 3px double var(--rule);
  }

  .row {
    justify-content: space-between;
    padding-block: 1px;
  }

  dd {
    display: flex;
  }
</style>
