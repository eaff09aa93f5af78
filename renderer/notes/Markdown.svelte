<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { untrack } from 'svelte';
  import { leavesOf, parseMarkup, type Audience, type Part } from '../../shared/markup/tree.ts';
  import { live } from '../backend/live.svelte.ts';
  import DiceButton from './DiceButton.svelte';
  import './markdown.css';
  import WikiLink from './WikiLink.svelte';

  /** Takes its font from where it stands. In a `still` one, as on paper, links and dice are plain text. */
  type Props = { text: string; audience?: Audience; still?: boolean };
  let { text, audience = 'gm', still = false }: Props = $props();

  const tree = $derived(parseMarkup(text, audience));

  function asked(): { links: string[]; runs: string[] } | null {
    const leaves = leavesOf(tree);
    const links = leaves.flatMap((part) => (part.kind === 'link' ? part.target : []));
    const runs = leaves.flatMap((part) => (part.kind === 'text' && /d[\d%f]/i.test(part.text) ? part.text : []));
    return links.length + runs.length > 0 ? { links: [...new Set(links)], runs: [...new Set(runs)] } : null;
  }

  const marks = untrack(() => still) ? null : live('markup.marks', asked);
  const named = $derived(new Map(marks?.value?.links));
  const diceIn = $derived(new Map(marks?.value?.dice));

  function piecesOf(run: string): { text: string; dice?: string }[] {
    let read = 0;
    const pieces = (diceIn.get(run) ?? []).flatMap(({ offset, length, dice }) => {
      const before = run.slice(read, offset);
      read = offset + length;
      return [{ text: before }, { text: run.slice(offset, read), dice }];
    });
    return [...pieces, { text: run.slice(read) }];
  }
</script>

{#snippet draw(parts: Part[])}
  {#each parts as part, at (at)}
    {#if part.kind === 'text'}
      {#each piecesOf(part.text) as piece, place (place)}
        {#if piece.dice}<DiceButton dice={piece.dice} text={piece.text} />{:else}{piece.text}{/if}
      {/each}
    {:else if part.kind === 'element'}
      <svelte:element this={part.tag} {...{ start: part.start }} class={part.align}>
        {@render draw(part.parts)}
      </svelte:element>
    {:else if part.kind === 'link'}
      {#if still}{part.text}{:else}<WikiLink
          target={part.target}
          text={part.text}
          named={named.get(part.target)}
          discreet={audience === 'players' && part.text !== part.target}
        />{/if}
    {:else if part.kind === 'address'}
      <a href={part.href} title={part.href} target="_blank" rel="noreferrer">{@render draw(part.parts)}</a>
    {:else if part.kind === 'callout'}
      <div class={['callout', { 'gm-only': part.secret }]} role="note">
        <p class="caption">
          {#if part.secret}<EyeOff />GM only{:else}{part.title}{/if}
        </p>
        {@render draw(part.parts)}
      </div>
    {:else if part.kind === 'task'}
      <input type="checkbox" disabled checked={part.done} aria-label={part.done ? 'Done' : 'To do'} />
    {:else if part.kind === 'code'}
      <code>{part.text}</code>
    {:else if part.kind === 'listing'}
      <pre>{part.text}</pre>
    {:else if part.kind === 'picture'}
      {#if audience === 'gm'}<span class="aside">[Picture{part.text && `: ${part.text}`}]</span>{/if}
    {:else if part.kind === 'rule'}
      <hr />
    {:else}
      <br />
    {/if}
  {/each}
{/snippet}

<div class={['markdown', { still }]}>{@render draw(tree)}</div>
