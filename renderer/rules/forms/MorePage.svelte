<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import { chapterOf, type Chapter } from './chapters.ts';
  import { useForm } from './form.svelte.ts';
  import { labelFrom } from './ids.ts';
  import Problems from './Problems.svelte';
  import { FILE_KEYS } from './shapes.ts';
  import { mapOf } from './text/data.ts';

  /** Leads to the chapters that are not yet in use, and to the sections that have no form. */
  type Props = { unused: Chapter[]; onopen: (id: string) => void };
  let { unused, onopen }: Props = $props();
  const form = useForm();

  const TITLES = new Map([
    ['on', 'Steps that run by themselves'],
    ['out', 'Out of action'],
    ['groups', 'Headings of fields'],
    ['creation', 'Making a character'],
    ['day', 'The day'],
    ['kit', 'Starter kit'],
  ]);
  const HEADER = ['format', 'id', 'extends'];

  const sections = $derived(
    [...FILE_KEYS.keys(), ...[...mapOf(form.data).keys()].filter((key) => !FILE_KEYS.has(key))].filter(
      (key) => chapterOf([key]) === 'more' && (!HEADER.includes(key) || form.problemsUnder([key]).length > 0),
    ),
  );
</script>

<Problems problems={form.problemsAt([])} />
<ul>
  {#each unused as { id, title, about } (id)}
    <li class="row">
      <div class="grow">
        <p class="name">{title}</p>
        <p class="aside">{about}</p>
      </div>
      <Button small aria-label="Open {title}" onclick={() => onopen(id)}>Open</Button>
    </li>
  {/each}
</ul>

<h3 class="caption">Written in the text</h3>
<ul>
  {#each sections as key (key)}
    {const title = $derived(TITLES.get(key) ?? labelFrom(key))}
    {const isUsed = $derived(form.at([key]) !== undefined)}
    <li class="row wrap">
      <div class="grow">
        <p class="name">{title}</p>
        <p class="aside">{FILE_KEYS.get(key)?.help ?? ''}</p>
      </div>
      <Button
        small
        look={isUsed ? 'plain' : 'quiet'}
        aria-label="{title}, in the text"
        onclick={() => form.showText([key])}
      >
        {isUsed ? 'Show in the text' : 'Write in the text'}
      </Button>
      <Problems problems={form.problemsUnder([key])} />
    </li>
  {/each}
</ul>

<style>
  li {
    padding-block: 0.3rem;
    border-bottom: 1px solid var(--rule);
  }

  .name {
    font-size: 1rem;
    line-height: 1.15;
  }

  ul:has(li) + h3 {
    margin-top: var(--gap-xl);
  }
</style>
