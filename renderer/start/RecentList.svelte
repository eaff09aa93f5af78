<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { AppState } from '../../shared/views/app.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';

  let { recent }: { recent: AppState['recent'] } = $props();
  const backend = useBackend();
  const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
</script>

<section class="stack" aria-label="Recent campaigns">
  <h2 class="caption">Carry on</h2>
  <ul class="scroll">
    {#each recent as { path, name, openedAt, missing } (path)}
      <li class="row">
        <button class="grow pickable" title={path} onclick={() => backend.run('app.open', { path })}>
          <span class="name clip">{name}</span>
          <span class="aside clip">
            {missing ? 'Not found' : dates.format(openedAt)} · {path.split(/[/\\]/).at(-1)}
          </span>
        </button>
        <Button
          look="quiet"
          small
          icon={X}
          label="Take off the list"
          onclick={() => backend.run('app.forget', { path })}
        />
      </li>
    {:else}
      <li class="none">The campaigns that you open are listed here. If this is your first evening, try the sample.</li>
    {/each}
  </ul>
</section>

<style>
  ul {
    max-height: 15.5rem;
  }

  li + li {
    border-top: 1px solid var(--rule);
  }

  button {
    padding: var(--gap-s);
  }

  span {
    display: block;
  }

  .none {
    color: var(--ink-soft);
    font: italic var(--text-l) var(--serif);
  }
</style>
