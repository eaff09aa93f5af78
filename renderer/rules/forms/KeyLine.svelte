<script lang="ts">
  import type { Path } from '../../../shared/rulefile/findings.ts';
  import { useForm } from './form.svelte.ts';
  import Line from './Line.svelte';
  import { oneOf, type Suggestion } from './suggest.ts';

  /** Edits the key at the end of `path`, where the key is itself what the GM means: a range, a sentence, a track. */
  type Props = { path: Path; label: string; offers?: Suggestion[] };
  let { path, label, offers }: Props = $props();
  const form = useForm();

  function rekey(key: string): string | void {
    if (key === '') return 'It cannot be blank.';
    if (form.at([...path.slice(0, -1), key]) !== undefined) return `“${key}” is there already.`;
    form.edit({ kind: 'rekey', path, key });
  }
</script>

<Line value={String(path.at(-1))} {label} look="formula" whole suggest={offers && oneOf(offers)} oncommit={rekey} />
