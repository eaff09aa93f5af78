import type { Step } from '../../../shared/log/steps.ts';
import type { Renamable } from '../../../shared/rulefile/findings.ts';
import type { Field } from '../../../shared/ruleset.ts';
import { counted, listed } from '../../../shared/words.ts';
import { campaignIn, sceneIn, updateCampaign, type Records } from '../../campaign/records.ts';
import { unharmed } from '../../engine/characters.ts';
import { CONDITION_ENDS, type Rename } from '../../engine/file/index.ts';
import { renamedFields, valuesRevised, valuesUnder } from '../../engine/refit-values.ts';
import { characterUnder, newIdOf, type Rules, type RulesChange } from '../../engine/refit.ts';
import { infoUnder, type Ruleset } from '../../engine/ruleset.ts';
import { textIn } from '../../engine/values.ts';
import type { Changing } from '../context.ts';
import { keepTime, settleFight } from '../play/rules.ts';
import { optionsOf, withoutConstants } from '../play/scenes.ts';
import { rulesInForce, shelfOf } from './in-force.ts';
import { refitCopies } from './refitting-copies.ts';
import { evidentRenames } from './renames.ts';

const MOST_TOLD = 24;

const CARRIED: Partial<Record<Renamable, string>> = { fields: 'field', tracks: 'track', conditions: 'condition' };

function refitOptions(
  records: Records,
  before: Rules | null,
  ruleset: Ruleset,
  isRevision: boolean,
  setAside: (field: Field) => void,
): Rules {
  const settable = ({ info }: Ruleset): Field[] => info.options.filter(({ constant }) => !constant);
  const held = withoutConstants(ruleset, campaignIn(records).options);
  const fitted = isRevision ? valuesRevised : valuesUnder;
  updateCampaign(records, {
    options: fitted(held, before ? settable(before.ruleset) : [], settable(ruleset), setAside),
  });
  return { ruleset, options: optionsOf({ records, ruleset }) };
}

function refitScene(
  records: Records,
  { before, after, isRevision }: RulesChange,
  setAside: (field: Field) => void,
): void {
  const { id, setting } = sceneIn(records);
  const fieldsOf = (rules: Rules | null): Field[] => (rules ? infoUnder(rules.ruleset, rules.options).sceneFields : []);
  const [was, is] = [fieldsOf(before), fieldsOf(after)];
  const formerIds = new Map(isRevision ? renamedFields(was, is).map(([from, to]) => [to, from]) : []);
  const isSet = (field: Field): boolean => (formerIds.get(field.id) ?? field.id) in setting;
  const fitted = isRevision ? valuesRevised : valuesUnder;
  records.scenes.update(id, { setting: fitted(setting, was.filter(isSet), is.filter(isSet), setAside) });
}

/** Gives a step for each track that moved. */
function refitCharacters(
  records: Records,
  change: RulesChange,
  setAside: (label: string, who: string) => void,
): Step[] {
  const { ruleset, options } = change.after;
  return records.characters.all().flatMap((character) => {
    const { id, name: who, role } = character;
    const fitted = characterUnder(character, change, (label) => setAside(label, who));
    const whole = role === 'template' && unharmed(ruleset, options, fitted).tracks;
    records.characters.update(id, { ...fitted, tracks: { ...fitted.tracks, ...whole } });
    if (whole) return [];
    return infoUnder(ruleset, options).tracks.flatMap(({ id: track, short: label }): Step[] => {
      const [from, to] = [character.tracks[track], fitted.tracks[track] ?? 0];
      return typeof from !== 'number' || from === to ? [] : [{ kind: 'changed', who, label, from, to }];
    });
  });
}

/** Stands before the action of a timer that sleeps until rules that rest on the same code return. */
function familyMark(records: Records): string {
  return `${shelfOf(records).fightsOf(campaignIn(records).ruleset) ?? 'files'}: `;
}

const labelOf = (rules: Rules | null, condition: string): string | undefined =>
  rules?.ruleset.info.conditions.find(({ id }) => id === condition)?.label;

/** Another game's action of the same id must not answer to a timer. */
function refitTimers(records: Records, { before, after, renames }: RulesChange, formerMark: string): void {
  const mark = familyMark(records);
  for (const { id, label, move } of records.timers.all()) {
    if (!move) continue;
    const marked = move.action.includes(': ') ? move.action : formerMark + newIdOf(renames, 'actions', move.action);
    const condition = move.action === CONDITION_ENDS && {
      condition: newIdOf(renames, 'conditions', textIn(move.inputs, 'condition')),
    };
    const [was, is] = [
      labelOf(before, textIn(move.inputs, 'condition')),
      condition && labelOf(after, condition.condition),
    ];
    records.timers.update(id, {
      ...(condition && { tag: `${CONDITION_ENDS} ${move.actor} ${condition.condition}` }),
      ...(was && is && label.startsWith(was) && { label: is + label.slice(was.length) }),
      move: {
        ...move,
        inputs: condition || move.inputs,
        action: marked.startsWith(mark) ? marked.slice(mark.length) : marked,
      },
    });
  }
}

/**
 * Runs `change`, which puts other rules in force, and fits the campaign to them. `asked` is null for a switch of
 * game. For a new version of the same game it has the GM's renames; without any, they are told from the versions.
 */
export function changeRules(outer: Changing, asked: Rename[] | null, change: () => void): void {
  const { records, ask } = outer;
  const former = rulesInForce(records);
  const before = former.damage ? null : { ruleset: former.ruleset, options: optionsOf({ records, ...former }) };
  const formerMark = familyMark(records);
  change();
  const context = { ...outer, ...rulesInForce(records) };
  if (context.damage) return;
  const { ruleset } = context;
  const renames = asked?.length ? asked : evidentRenames(former.ruleset, ruleset, asked === null);

  const misfits = new Map<string, Set<string>>();
  const setAside = (label: string, who = 'the campaign'): void =>
    void misfits.set(label, (misfits.get(label) ?? new Set<string>()).add(who));
  const after = refitOptions(records, before, ruleset, asked !== null, ({ label }) => setAside(label));
  const fitting = { before, after, renames, isRevision: asked !== null };
  refitScene(records, fitting, ({ label }) => setAside(label, 'this scene'));
  const moved = refitCharacters(records, fitting, setAside);
  refitCopies(records, fitting);
  refitTimers(records, fitting, formerMark);
  for (const { id, action } of records.rulings.all())
    if (action !== null) records.rulings.update(id, { action: newIdOf(renames, 'actions', action) });

  const notes = [
    ...renames.flatMap(({ section, from, to }) =>
      CARRIED[section] ? `The ${CARRIED[section]} ${from} is now ${to}, on every sheet` : [],
    ),
    ...[...misfits].map(([label, who]) => {
      const whom = who.size > 3 ? counted(who.size, 'character') : listed([...who]);
      return `${label} no longer fits for ${whom}, and is kept for when it does`;
    }),
  ];
  const steps = [...notes.map((text): Step => ({ kind: 'note', text })), ...moved];
  if (steps.length > MOST_TOLD) {
    steps.push({ kind: 'note', text: `and ${counted(steps.splice(MOST_TOLD).length, 'more change')}` });
  }
  const { name } = ruleset.info;
  if (asked === null) ask.line('edit', `The game is now ${name}`).steps.push(...steps);
  else if (steps.length > 0) ask.line('edit', `The rules of ${name} changed`).steps.push(...steps);

  keepTime(context, before ? (before.ruleset.day?.(before.options) ?? null) : campaignIn(records).day);
  settleFight(context);
}
