<script lang="ts">
  import type { FoundRule } from '../../shared/views/palette.ts';
  import { live } from '../backend/live.svelte.ts';
  import PassageText from '../rules/PassageText.svelte';
  import Dialog from '../ui/Dialog.svelte';

  /** A section of the rules, over whatever screen is up, so that the GM keeps their place. */
  let { rule, onclose }: { rule: FoundRule; onclose: () => void } = $props();
  const reference = live('campaign.reference', () => ({}));
  const passages = $derived(reference.value?.sections[rule.section]?.passages);

  const reveal = (passage: HTMLElement): void => passage.scrollIntoView({ block: 'center' });
</script>

{#if passages}
  <Dialog title={rule.title} width="44rem" {onclose}>
    <!-- It takes the focus, so that the arrow keys scroll it. -->
    <article class="stack" tabindex="-1" data-first>
      {#each passages as passage, at (at)}
        {const isSought = $derived(at === rule.passage && at > 0)}
        <div
          class={{ sought: isSought }}
          {@attach isSought && ((one) => void requestAnimationFrame(() => reveal(one)))}
        >
          <PassageText {passage} />
        </div>
      {/each}
    </article>
  </Dialog>
{/if}

<style>
  article {
    gap: var(--gap-s);
    outline: none;
  }

  div {
    position: relative;
  }

  .sought::before {
    position: absolute;
    left: -1rem;
    color: var(--accent);
    content: '▸' / 'Found here: ';
  }
</style>
