<script lang="ts">
  import type { ClockView } from '../../shared/views/clock.ts';
  import { lines, type LineOption } from './line.svelte.ts';
  import { offerCommands } from './registry.svelte.ts';
  import { waitsMeant, type Wait } from './waiting.ts';

  let { clock, onjump }: { clock: ClockView; onjump: (to: Wait['to']) => unknown } = $props();

  const options = (typed: string): LineOption[] =>
    waitsMeant(typed, clock).map(({ to, ...words }) => ({ ...words, run: () => void onjump(to) }));

  function ask(): void {
    lines.ask({
      title: 'Wait',
      placeholder: '3 turns, 1h30, dawn, 14:00',
      hint: 'Type a length, a time such as “14:00”, or “dusk”, “dawn” or a part of the day.',
      options,
    });
  }

  /** With no verb, only a unit in full: "2 d" may be the start of dice, or of dragons. */
  const SAID = /^(?:wait|(?:pass|skip)(?= (?:\d|to |until ))) (.+)|^(\d+ ?(?:turn|hour|min|minute|day)s?)$/i;
  function reads(typed: string): LineOption[] {
    const [, said, length] = SAID.exec(typed) ?? [];
    const found = (said ?? length) ? options(said ?? length ?? '') : [];
    return found.map((option) => ({ ...option, label: `Wait ${option.label.replace(/^To/, 'until')}` }));
  }

  offerCommands(() => [
    { group: 'Time', label: 'Let time pass…', also: 'wait advance clock', key: 'W', run: ask, reads },
  ]);
</script>
