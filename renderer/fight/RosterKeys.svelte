<script lang="ts">
  import type { FighterView } from '../../shared/views/run.ts';
  import { listed } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { lines, type LineOption } from '../keys/line.svelte.ts';
  import { askWho, wordHealth } from '../keys/people.ts';
  import { offerCommands, type OfferedCommand } from '../keys/registry.svelte.ts';
  import { eachNamed, named } from '../keys/typed.ts';
  import { askAmount, wordChosen, type Deed } from './deeds.ts';
  import type { Roster } from './roster.svelte.ts';

  type Props = { roster: Roster; actor: number | undefined; deedsOf: (chosen: FighterView[]) => Deed[] };
  let { roster, actor, deedsOf }: Props = $props();
  const backend = useBackend();
  const group = 'Roster';

  function selections(typed: string): LineOption[] {
    const called = (text: string): FighterView[] => named(roster.fight.fighters, text, ({ name }) => name);
    const found = called(typed);
    const all = (label: string, some: FighterView[]): LineOption => ({
      label,
      aside: listed(some.map(({ name }) => name)),
      run: () => void roster.select(some.map(({ id }) => id)),
    });
    const several = found.length > 0 ? [] : eachNamed(typed, called);
    if (several.length > 0) return [all(`These ${several.length}`, several)];
    const sides = named(roster.fight.sides, typed, ({ name }) => name).map(({ id, name }) =>
      all(
        name,
        roster.fight.fighters.filter(({ side }) => side === id),
      ),
    );
    const each = found.map((one) => ({
      label: roster.has(one.id) ? `Unselect ${one.name}` : one.name,
      aside: wordHealth(one),
      run: (): undefined => void roster.toggle(one.id),
    }));
    return typed.trim()
      ? [...(found.length > 1 ? [all(`All ${found.length}`, found)] : []), ...each, ...sides]
      : [...sides, ...each];
  }

  function askDeed(chosen: FighterView[]): void {
    lines.ask({
      title: wordChosen(chosen),
      placeholder: 'Damage, condition, group, hide, duplicate…',
      hint: 'Nothing here is called that.',
      options: (typed) =>
        named(deedsOf(chosen), typed, ({ label }) => label).map(({ label, run }) => ({ label, run: () => void run() })),
    });
  }

  /** Those who are selected, or else one whom the GM names. */
  function withChosen(title: string, run: (chosen: FighterView[]) => unknown): void {
    const { selected } = roster;
    const pick = (id: number): unknown => run(roster.fight.fighters.filter((fighter) => fighter.id === id));
    if (selected.length > 0) run(selected);
    else askWho(title, () => roster.fight.fighters, pick, actor);
  }

  /** A move can pass the turn on, so the next is for the same fighter, until any other key or a click. */
  let moving: number | undefined;
  const stopMoving = (): void => (moving = undefined);

  function onkeydowncapture({ key, altKey }: KeyboardEvent): void {
    if (!altKey || !['Alt', 'ArrowUp', 'ArrowDown'].includes(key)) stopMoving();
  }

  function nudge(way: 'up' | 'down'): unknown {
    const ids = roster.selected.map(({ id }) => id);
    if (ids.length > 0) return roster.nudge(ids, way);
    if (!roster.fight.fighters.some(({ id }) => id === moving)) moving = actor;
    return moving !== undefined && roster.nudge([moving], way);
  }

  const select = (): void =>
    lines.ask({
      title: 'Select',
      placeholder: 'The start of a name, or a side',
      hint: 'Nobody here is called that.',
      options: selections,
    });
  const onChosen = (command: 'roster.remove' | 'roster.duplicate', title: string): void =>
    withChosen(title, (chosen) => backend.run(command, { ids: chosen.map(({ id }) => id) }));

  /** While they are on offer, these take the keys from the plain damage and healing. */
  const withSelection: OfferedCommand[] = [
    { group, label: 'Damage the selected…', key: 'D', run: () => askAmount(backend, 'roster.hurt', roster.selected) },
    { group, label: 'Heal the selected…', key: 'E', run: () => askAmount(backend, 'roster.heal', roster.selected) },
    { group, label: 'Select nobody', key: 'Escape', run: () => roster.clear() },
  ];

  offerCommands((): OfferedCommand[] => [
    { group, label: 'Select fighters…', key: 'V', run: select },
    { group, label: 'Apply, group or hide…', key: 'Shift+V', run: () => withChosen('For whom', askDeed) },
    { group, label: 'Delay by one', key: 'Y', run: () => backend.run('roster.delay', {}) },
    {
      group,
      label: 'Delay to the end of the round',
      key: 'Shift+Y',
      run: () => backend.run('roster.delay', { until: 'last' }),
    },
    { group, label: 'Move up the order', key: 'Alt+ArrowUp', run: () => nudge('up') },
    { group, label: 'Move down the order', key: 'Alt+ArrowDown', run: () => nudge('down') },
    { group, label: 'Duplicate…', run: () => onChosen('roster.duplicate', 'Duplicate') },
    {
      group,
      label: 'Take out of the fight…',
      key: 'Delete',
      run: () => onChosen('roster.remove', 'Take out of the fight'),
    },
    ...(roster.fight.reordered
      ? [{ group, label: 'Reset the order', run: (): unknown => backend.run('roster.resetOrder', {}) }]
      : []),
    ...(roster.selected.length > 0 ? withSelection : []),
  ]);
</script>

<svelte:window {onkeydowncapture} onclickcapture={stopMoving} />
