import type { CharacterName } from '../../shared/views/creatures.ts';
import type { TypedGroup } from '../../shared/views/run.ts';
import type { Backend } from '../backend/backend.svelte.ts';
import { lines, type LineOption } from './line.svelte.ts';
import { amountAndName, named } from './typed.ts';

const MOST_COMPLETED = 20;

export const wordGroup = ({ creatureId, name, count }: TypedGroup): string =>
  `${count === '1' ? '' : `${count} × `}${creatureId === null ? `“${name}”, with a plain sheet` : name}`;

/** Asks who joins the fight, or starts one. The bestiary completes a name that is only begun. */
export function askWhoJoins(backend: Backend, title: string): void {
  let everyone = $state.raw<CharacterName[]>([]);
  void backend.read('creature.names', {}).then((outcome) => {
    if (outcome.kind === 'done') everyone = outcome.result.filter(({ role }) => role !== 'pc');
  });
  let reading = $state.raw({ text: '', who: '' });
  async function readAhead(typed: string): Promise<void> {
    const text = typed.trim();
    const outcome = text ? await backend.read('roster.read', { text }) : null;
    if (outcome?.kind === 'done') reading = { text, who: outcome.result.map(wordGroup).join('; ') };
  }
  const optionFor = (text: string, aside: string): LineOption => ({
    label: text,
    aside,
    run: () => backend.attempt('roster.join', { text }),
  });

  function options(typed: string): LineOption[] {
    const text = typed.trim();
    const { amount = '', name } = amountAndName(text) ?? { name: text };
    if (name === '') return [];
    const completed = named(everyone, name, (one) => one.name)
      .slice(0, MOST_COMPLETED)
      .map((one) => optionFor(`${amount} ${one.name}`.trim(), one.role === 'npc' ? 'NPC' : 'bestiary'));
    // What was typed comes first, so that Enter means the same however fast it follows.
    return [optionFor(text, reading.text === text ? reading.who : ''), ...completed];
  }

  lines.ask({
    title,
    placeholder: '5 goblins',
    hint: 'Type any name, or several: “2d4 wolves and an ogre”.',
    ontype: (typed) => void readAhead(typed),
    options,
  });
}
