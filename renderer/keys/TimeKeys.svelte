<script lang="ts">
  import type { InputOf } from '../../shared/commands/index.ts';
  import type { ClockView } from '../../shared/views/clock.ts';
  import { counted, duration } from '../../shared/words.ts';
  import { lines, type LineOption } from './line.svelte.ts';
  import { offerCommands } from './registry.svelte.ts';
  import { lengthsIn, named } from './typed.ts';

  type Span = InputOf<'clock.jump'>['to'];
  let { clock, onjump }: { clock: ClockView; onjump: (to: Span) => unknown } = $props();

  function options(typed: string): LineOption[] {
    const [soonest] = clock.timers;
    const moments: { label: string; aside?: string; to: Span }[] = [
      { label: 'To dusk', to: 'dusk' },
      { label: 'To dawn', to: 'dawn' },
      ...(soonest ? [{ label: 'To the next event', aside: soonest.label, to: 'event' as const }] : []),
    ];
    const lengths = lengthsIn(typed, clock.roundSeconds).map(({ count, unit, seconds }) => ({
      label: counted(count, unit),
      aside: unit === 'turn' || unit === 'round' ? duration(seconds) : '',
      to: { seconds },
    }));
    return [...lengths, ...named(moments, typed, ({ label }) => label)].map(({ to, ...words }) => ({
      ...words,
      run: () => void onjump(to),
    }));
  }

  function ask(): void {
    lines.ask({
      title: 'Wait',
      placeholder: '3 turns, 2h, dawn',
      hint: 'Type a length, or “dusk” or “dawn”.',
      options,
    });
  }

  offerCommands(() => [{ group: 'Time', label: 'Let time pass…', also: 'wait advance clock', key: 'W', run: ask }]);
</script>
