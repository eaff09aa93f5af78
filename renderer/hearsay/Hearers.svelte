<script lang="ts">
  import type { HearsayView, Listener } from '../../shared/views/hearsay.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';

  let { item, listeners }: { item: HearsayView; listeners: Listener[] } = $props();
  const backend = useBackend();

  const isRumour = $derived(item.kind === 'rumour');
  const title = $derived(isRumour ? 'Heard by' : 'Had by');
  const sessions = $derived(new Map(item.hearers.map(({ id, session }) => [id, session])));
  const untold = $derived(listeners.filter(({ id, isHere }) => isHere && !sessions.has(id)).map(({ id }) => id));
  const others = $derived(item.hearers.filter(({ id }) => !listeners.some((listener) => listener.id === id)));

  const tell = (to: number[]): Promise<unknown> =>
    isRumour ? backend.run('rumour.tell', { rumour: item.id, to }) : backend.run('handout.give', { id: item.id, to });

  const toggle = (characterId: number): Promise<unknown> =>
    sessions.has(characterId) ? backend.run('hearsay.untell', { id: item.id, characterId }) : tell([characterId]);
</script>

<section class="stack" aria-label={title}>
  <h3>{title}</h3>
  <ul>
    {#each listeners as { id, name, isHere } (id)}
      <li class="row">
        <label class="row grow">
          <input type="checkbox" checked={sessions.has(id)} onchange={() => toggle(id)} />
          <span class="clip">{name}</span>
        </label>
        <span class="aside">{sessions.has(id) ? `session ${sessions.get(id)}` : isHere ? '' : 'not here'}</span>
      </li>
    {:else}
      <li class="aside">Add a character to the party, to have someone to tell.</li>
    {/each}
    {#each others as { name, session }, at (at)}<li class="aside">{name}, in session {session}</li>{/each}
  </ul>
  <Button look="primary" disabled={untold.length === 0} onclick={() => tell(untold)}>
    {isRumour ? 'Tell those who are here' : 'Hand to those who are here'}
  </Button>
</section>

<style>
  section {
    padding: var(--gap-l);
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--ground);
  }

  li {
    padding-block: 0.15rem;
  }
</style>
