<script lang="ts">
  import type { Named } from '../../shared/views/notes.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { useScreens } from '../shell/screens.svelte.ts';
  import { KINDS } from './kinds.ts';

  /** `named` is null for a link to nothing, and undefined until that is known. A `discreet` one does not name its target. */
  type Props = { target: string; text: string; named: Named | null | undefined; discreet?: boolean };
  let { target, text, named, discreet = false }: Props = $props();
  const backend = useBackend();
  const screens = useScreens();
  const name = $derived(target.replace(/(?<=\S)#.*/, ''));
  const title = $derived(named ? `${KINDS[named.thing.kind].word}: ${named.name}` : `Make the note “${name}”`);

  async function follow(event: Event): Promise<void> {
    event.preventDefault();
    if (named) screens.open(named.thing);
    if (named !== null) return;
    const made = await backend.run('note.add', { name });
    if (made) screens.open({ kind: 'note', id: made.id });
  }
</script>

<!-- Not a button, which could not break across lines. -->
<span
  role="link"
  tabindex="0"
  class={{ missing: named === null }}
  title={named === undefined || discreet ? undefined : title}
  onclick={follow}
  onkeydown={(event) => event.key === 'Enter' && follow(event)}
>
  {text}
</span>

<style>
  span {
    color: var(--accent);
    text-decoration: underline color-mix(in srgb, currentcolor 45%, transparent) 1px;
    text-underline-offset: 0.18em;
    cursor: pointer;
  }

  span:hover {
    text-decoration-color: currentcolor;
  }

  .missing {
    color: var(--ink-soft);
    text-decoration: underline dashed 1px;
  }

  .missing::after {
    content: '+' / '';
    font: 600 0.75em var(--sans);
    vertical-align: super;
  }
</style>
