import { Document, isPair, isScalar, visit } from 'yaml';
import type { Character } from '../../../shared/character.ts';
import { defaultsOf } from '../../../shared/ruleset.ts';
import { folded } from '../../../shared/words.ts';
import { infoUnder } from '../../engine/ruleset.ts';
import { shippedText } from '../../rulesets/index.ts';
import { SCENARIO_FORMAT } from './file-shape.ts';
import { unpacked } from './rules.ts';
import { completed, type Draft } from './scenario.ts';
import { differing, unlessEmpty, writeFighter } from './written-sheets.ts';

/** A rule brings creatures in by name. The rest of a GM's bestiary has no place in a file that is passed on. */
function withinReach({ bestiary, played, rules, sides, options, setting }: Draft): Character[] {
  const shipped = shippedText(unpacked(rules).shelf.chainOf(rules.id).at(-1) ?? '');
  const fighters = sides.flatMap(({ groups }) => groups.map(({ who }) => [who.name, who.sheet, who.items]));
  const kit = played.ruleset.kit.cast.map(({ name }) => name);
  const words = folded(JSON.stringify([kit, shipped, rules.files, fighters, options, setting]));
  return bestiary.filter(({ name }) => words.includes(folded(name)));
}

/** The text of a scenario file. It holds no look and no notes. */
export function writeScenario(name: string, draft: Draft): string {
  // What cannot be run is refused here, and not by whoever gets the file.
  completed(draft);
  const { played, rules, options, setting, sides, underWay, clock, rounds } = draft;
  const { info } = played.ruleset;
  const file = {
    format: SCENARIO_FORMAT,
    scenario: name,
    rules: rules.id,
    options: unlessEmpty(differing(options, defaultsOf(info.options))),
    setting: unlessEmpty(differing(setting, defaultsOf(infoUnder(played.ruleset, options).sceneFields))),
    rounds,
    clock,
    sides: sides.map(({ id, name: side, tactics, groups }) => ({
      name: side,
      id: underWay ? id : undefined,
      tactics,
      fighters: groups.map(({ who, count }) => writeFighter(played, who, count)),
    })),
    underWay: underWay ?? undefined,
    bestiary: withinReach(draft).map((who) => writeFighter(played, who, 1)),
    files: unlessEmpty(rules.files),
  };
  const document = new Document(file, { aliasDuplicateObjects: false });
  visit(document, {
    Collection(_key, node) {
      const isFlat = node.items.every((item) => isScalar(isPair(item) ? item.value : item));
      if (isFlat && node !== document.get('files')) node.flow = true;
    },
  });
  return document.toString({ lineWidth: 120, blockQuote: 'literal' });
}
