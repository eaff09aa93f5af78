<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { TRUTH_WORDS, TRUTHS, type HearsayView, type Listener } from '../../shared/views/hearsay.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Labelled from '../ui/Labelled.svelte';
  import ProseInput from '../ui/ProseInput.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import TextInput from '../ui/TextInput.svelte';
  import HandoutPaper from './HandoutPaper.svelte';
  import Hearers from './Hearers.svelte';

  let { item, listeners }: { item: HearsayView; listeners: Listener[] } = $props();
  const backend = useBackend();
  const isRumour = $derived(item.kind === 'rumour');

  const edit = (change: Partial<Pick<HearsayView, 'title' | 'text' | 'truth' | 'secret'>>): Promise<unknown> =>
    backend.run('hearsay.edit', { id: item.id, ...change });
</script>

<article class="panes" aria-label={isRumour ? 'Rumour' : 'Handout'}>
  <div class="stack">
    {#if !isRumour}
      <Labelled label="Title">
        <TextInput class="name" value={item.title} oncommit={(title) => edit({ title })} />
      </Labelled>
    {/if}
    <Labelled label={isRumour ? 'What is said' : 'What it says'}>
      <ProseInput class="read-aloud" lines={isRumour ? 3 : 4} value={item.text} oncommit={(text) => edit({ text })} />
    </Labelled>
    {#if !isRumour}<HandoutPaper {item} />{/if}
    <div class="row">
      <Segmented
        label="Whether it is true"
        options={TRUTHS.map((id) => ({ id, label: TRUTH_WORDS[id] }))}
        value={item.truth}
        onchange={(truth) => edit({ truth })}
      />
      <span class="grow"></span>
      <Button look="quiet" small icon={Trash} onclick={() => backend.run('hearsay.delete', { id: item.id })}>
        Delete
      </Button>
    </div>
    <Labelled label="The truth of it">
      <ProseInput
        lines={3}
        placeholder="For your eyes alone"
        value={item.secret}
        oncommit={(secret) => edit({ secret })}
      />
    </Labelled>
  </div>
  <Hearers {item} {listeners} />
</article>

<style>
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 15rem;
    align-items: start;
    gap: var(--gap-xl);
    width: min(100%, 60rem);
    margin: 0 auto;
    padding: var(--gap-xl);
  }
</style>
