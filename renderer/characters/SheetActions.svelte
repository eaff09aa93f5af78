<script lang="ts">
  import type { InputOf } from '../../shared/commands/index.ts';
  import { wordLine } from '../../shared/log/words.ts';
  import type { ActionOffer, CharacterView } from '../../shared/views/characters.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import ActionForm from './ActionForm.svelte';
  import SheetSection from './SheetSection.svelte';

  type Props = { actor: number; offers: ActionOffer[]; targets: CharacterView[] };
  let { actor, offers, targets }: Props = $props();
  const backend = useBackend();

  const LINES_TOLD = 3;

  /** The log is out of sight from a sheet, so a notice tells how the dice fell. */
  async function act(move: Omit<InputOf<'character.act'>, 'actor'>): Promise<true | undefined> {
    if ((await backend.run('character.act', { actor, ...move })) === undefined) return undefined;
    const log = await backend.read('log.view', { lines: LINES_TOLD });
    const lines = log.kind === 'done' ? log.result.entries.filter(({ latest }) => latest) : [];
    if (lines.length > 0) backend.notice = { tone: 'news', text: lines.map(wordLine).join('. ') };
    return true;
  }
</script>

<SheetSection title="Outside a fight">
  <div><ActionForm {actor} {offers} {targets} onact={act} /></div>
</SheetSection>

<style>
  div :global(button) {
    align-self: start;
    max-width: 100%;
  }
</style>
