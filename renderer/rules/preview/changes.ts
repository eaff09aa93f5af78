import type { RulesetInfo } from '../../../shared/ruleset.ts';
import type { CharacterView } from '../../../shared/views/characters.ts';
import { counted, numeral } from '../../../shared/words.ts';
import { describeCondition, sheetFieldsOf, tracksOf, wordField, wordItem } from '../../characters/sheet.ts';

/** Something on a sheet. One without a `label` names itself in its words. */
type Fact = { label?: string; words: string };

function factsOf(info: RulesetInfo, character: CharacterView): Map<string, Fact> {
  const facts = new Map<string, Fact>();
  for (const { id, label, value } of tracksOf(character)) facts.set(`track ${id}`, { label, words: numeral(value) });
  for (const field of sheetFieldsOf(info, character)) {
    const value = character.sheet[field.id] ?? field.default;
    const words = wordField(field, value);
    if (typeof value === 'number') facts.set(`field ${field.id}`, { label: field.label, words: numeral(value) });
    else if (words) facts.set(`field ${field.id}`, { words });
  }
  for (const { id, label, value } of character.stats) facts.set(`stat ${id}`, { label, words: value });
  for (const condition of character.conditions) {
    const lasts = condition.rounds === null ? '' : ` for ${counted(condition.rounds, 'round')}`;
    facts.set(`condition ${condition.id}`, { words: describeCondition(info, condition).label + lasts });
  }
  for (const item of character.items) {
    const use = item.equipped && info.itemKinds.find(({ id }) => id === item.kind)?.equipped;
    const words = [`${item.name} × ${item.count}`, use, wordItem(info, item)].filter(Boolean).join(', ');
    facts.set(`item ${item.name}`, { words });
  }
  if (character.out) facts.set('out', { words: character.out });
  return facts;
}

/** What differs between two states of one character: "Hit points 7 → 4", "Now: Stunned for 2 rounds". */
export function changesBetween(info: RulesetInfo, before: CharacterView, after: CharacterView): string[] {
  const [was, is] = [factsOf(info, before), factsOf(info, after)];
  const whole = ({ label, words }: Fact): string => (label ? `${label} ${words}` : words);
  const changes = [...new Set([...is.keys(), ...was.keys()])].flatMap((key) => {
    const [from, to] = [was.get(key), is.get(key)];
    if (from && to) return from.words === to.words ? [] : [`${whole(from)} → ${to.words}`];
    return to ? [`Now: ${whole(to)}`] : from ? [`No longer: ${whole(from)}`] : [];
  });
  return [...new Set(changes)];
}
