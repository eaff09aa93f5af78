<script lang="ts">
  import { wordLine } from '../../shared/log/words.ts';
  import { live } from '../backend/live.svelte.ts';
  import { announce } from '../ui/announce.ts';

  /** Of a step that writes more, the rest can be read in the log. */
  const MOST_LINES = 12;

  // Apart from the log's panel, so that results are heard on every screen and under any filter.
  const log = live('log.view', () => ({ lines: MOST_LINES }));
  let before: Map<number, string> | undefined;

  $effect(() => {
    if (!log.value) return;
    const now = new Map(log.value.entries.map((entry) => [entry.id, wordLine(entry)]));
    const known = before;
    before = now;
    if (!known) return;
    // An undo brings older lines back into reach, which are no news. An overruling rewrites a line, which is.
    const [oldest = 0] = known.keys();
    const news = [...now].filter(([id, words]) => id >= oldest && known.get(id) !== words);
    if (news.length > 0) announce(news.map(([, words]) => words).join('\n'));
  });
</script>
