import { describe, expect, it } from 'vitest';
import { upcoming } from '../../renderer/player/upcoming.ts';
import type { PlayerFighter } from '../../shared/views/player.ts';

/** A letter for each fighter. A capital is to act, a digit is a fallen foe, and + a fallen ally. */
function shownOf(letters: string, room: number) {
  const order = letters.split('').map((name, id): PlayerFighter => ({
    id,
    name,
    ally: name === '+',
    acting: /[A-Z]/.test(name),
    health: /[\d+]/.test(name) ? 'Out' : 'Unhurt',
  }));
  const { shown, more } = upcoming(order, room);
  return [shown.map(({ name }) => name).join(''), more];
}

describe('the order on the players’ screen', () => {
  it('stands still while it fits', () => expect(shownOf('a1Cd', 4)).toEqual(['a1Cd', 0]));
  it('leaves out no more fallen foes than it must', () => expect(shownOf('a12Cd', 4)).toEqual(['a1Cd', 1]));
  it('keeps the party’s own fallen', () => expect(shownOf('a1+Cd', 4)).toEqual(['a+Cd', 1]));
  it('then begins at whoever acts, and wraps round', () => expect(shownOf('ab1cdEf', 4)).toEqual(['Efab', 3]));
  it('begins at the top while a hidden foe acts', () => expect(shownOf('abcdef', 4)).toEqual(['abcd', 2]));
});
