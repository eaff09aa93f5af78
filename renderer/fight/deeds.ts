import { unnumbered } from '../../shared/character.ts';
import type { Seen } from '../../shared/views/player.ts';
import type { FighterView, FightView } from '../../shared/views/run.ts';
import type { Backend } from '../backend/backend.svelte.ts';
import { lines } from '../keys/line.svelte.ts';
import { amountAndWhom } from '../keys/typed.ts';
import type { Roster } from './roster.svelte.ts';

/** Something to do to one fighter or to several. The menus and the keys offer the same ones. */
export type Deed = { label: string; heading: 'Apply' | 'Order' | 'Roster'; run: () => unknown };

export const ORDER_NOTES: Record<FightView['ordering'], string> = {
  standing: 'A move holds for the whole fight, and a delay for this round.',
  'each round': 'This game’s order is new each round, so a move holds for this one.',
  none: 'This game has no order of play: anyone may act. A move only changes who is offered first.',
};

export const wordChosen = (chosen: FighterView[]): string =>
  chosen.length === 1 ? (chosen[0]?.name ?? '') : `${chosen.length} fighters`;

export function askAmount(backend: Backend, command: 'roster.hurt' | 'roster.heal', chosen: FighterView[]): void {
  const [ids, who] = [chosen.map(({ id }) => id), wordChosen(chosen)];
  const hurts = command === 'roster.hurt';
  lines.ask({
    title: hurts ? `Damage to ${who}` : `Healing for ${who}`,
    placeholder: 'How much',
    hint: 'Type a number, or dice to roll once. For someone else, clear the selection first.',
    options(typed) {
      const text = typed.trim();
      const { amount, name } = amountAndWhom(text, () => false) ?? { amount: text, name: '' };
      if (!text || name) return [];
      const label = hurts ? `${amount} damage to ${who}` : `Heal ${who} by ${amount}`;
      return [{ label, run: () => backend.attempt(command, { ids, amount }) }];
    },
  });
}

/** `seen` is how each of them stands with the players. */
export function deedsFor(backend: Backend, roster: Roster, chosen: FighterView[], seen: Seen[]): Deed[] {
  const { fighters, reordered, decided } = roster.fight;
  const ids = chosen.map(({ id }) => id);
  const only = chosen.length === 1 ? chosen[0] : undefined;
  const group = chosen.find((one) => one.group !== null)?.group;
  const fellows = fighters.filter((other) => other.group === group).map(({ id }) => id);
  const kindOf = ({ name, side }: FighterView): string => `${side} ${unnumbered(name)}`;
  const alike = only ? fighters.filter((other) => kindOf(other) === kindOf(only)).map(({ id }) => id) : ids;
  const mayDelay = only && !only.out && !decided;
  const mask = (how: Seen): unknown => backend.run('players.mask', { ids, seen: how });
  const under = (heading: Deed['heading'], deeds: [label: string, offered: unknown, run: () => unknown][]): Deed[] =>
    deeds.flatMap(([label, offered, run]) => (offered ? { heading, label, run } : []));

  return [
    ...under('Apply', [
      ['Damage…', true, () => askAmount(backend, 'roster.hurt', chosen)],
      ['Heal…', true, () => askAmount(backend, 'roster.heal', chosen)],
      ['Condition…', true, () => (roster.dialog = { kind: 'condition', ids })],
      ['Act together…', !only, () => (roster.dialog = { kind: 'action', ids })],
    ]),
    ...under('Order', [
      ['Move up', roster.placeBeside(ids, 'up') !== undefined, () => roster.nudge(ids, 'up')],
      ['Move down', roster.placeBeside(ids, 'down') !== undefined, () => roster.nudge(ids, 'down')],
      ['Delay by one', mayDelay, () => backend.run('roster.delay', { id: only?.id })],
      ['Delay to the end', mayDelay, () => backend.run('roster.delay', { id: only?.id, until: 'last' })],
      [
        only ? `Group all ${alike.length}` : 'Group',
        alike.length > 1 && !alike.every((id) => fellows.includes(id)),
        () => backend.run('roster.group', { ids: alike }),
      ],
      ['Select the group', fellows.some((id) => !roster.has(id)), () => roster.select(fellows)],
      [only ? 'Leave the group' : 'Ungroup', group, () => backend.run('roster.ungroup', { ids })],
      ['Reset the order', reordered, () => backend.run('roster.resetOrder', {})],
    ]),
    ...under('Roster', [
      ['Show to players', seen.some((one) => one !== 'shown'), () => mask('shown')],
      ['Hide from players', seen.some((one) => one !== 'hidden'), () => mask('hidden')],
      ['Duplicate', true, () => backend.run('roster.duplicate', { ids })],
      ['Take out of the fight', true, () => backend.run('roster.remove', { ids })],
    ]),
  ];
}
