import type { Character } from '../../../shared/character.ts';
import { Refusal } from '../../../shared/failure.ts';
import type { Scenario } from '../../../shared/playtest.ts';
import { defaultsOf, type Field, type Item, type Values } from '../../../shared/ruleset.ts';
import { hasSameFighters, type Setup, type SetupGroup } from '../../../shared/setup.ts';
import { campaignIn } from '../../campaign/records.ts';
import { knownByName, unharmed } from '../../engine/characters.ts';
import { characterUnder, type Rules } from '../../engine/refit.ts';
import { infoUnder } from '../../engine/ruleset.ts';
import { faultIn, same } from '../../engine/values.ts';
import { readClock } from '../../world/clock.ts';
import type { Ruled } from '../context.ts';
import { Bestiary } from '../play/bestiary.ts';
import { optionsOf } from '../play/scenes.ts';
import { shelfOf } from '../rulesets/in-force.ts';
import { evidentRenames } from '../rulesets/renames.ts';
import { linedUp, type Ranks } from './lineup.ts';
import { chosenRules, packed, unpacked, type Shelved } from './rules.ts';
import { tidied } from './written-sheets.ts';

/** The rules of a setup: `usual` are those that its own sheets were written under, and `played` those of the fight. */
export type Footing = { shelved: Shelved; usual: Rules; played: Rules; setting: Values; resumes: boolean };

/** A value for every field. Another version of the rules may lack a field, or narrow it: such a value is passed over. */
function filled(fields: Field[], ...layers: Values[]): Values {
  const values = defaultsOf(fields);
  for (const field of fields.filter(({ constant }) => !constant)) {
    for (const { [field.id]: value } of layers) {
      if (value !== undefined && faultIn(field, value) === null) values[field.id] = value;
    }
  }
  return values;
}

export function footingOf(context: Ruled, setup: Setup): Footing {
  const { records } = context;
  const { brought, underWay } = setup;
  const campaign = shelfOf(records);
  const home = brought ? unpacked(brought.rules) : { shelf: campaign, id: campaignIn(records).ruleset };
  const former = home.shelf.named(home.id);
  const usual = {
    ruleset: former,
    options: brought ? filled(former.info.options, brought.options) : optionsOf(context),
  };
  const shelved = chosenRules(setup.rules, home, campaign);
  const ruleset = shelved.shelf.named(shelved.id);
  // An option that was left at its default takes that of the other rules.
  const defaults = defaultsOf(former.info.options);
  const chosen = Object.entries(usual.options).filter(([id, value]) => !same(value, defaults[id]));
  const options = filled(ruleset.info.options, Object.fromEntries(chosen), setup.options);
  return {
    shelved,
    usual,
    played: { ruleset, options },
    setting: filled(infoUnder(ruleset, options).sceneFields, setup.setting),
    resumes: hasSameFighters(setup) && underWay?.family === shelved.shelf.fightsOf(shelved.id),
  };
}

/** Ready gear takes what the other rules make of it, but for the values that the GM has changed. */
function regeared(item: Item, before: Rules, after: Rules): Item {
  const [was, is] = [before, after].map(({ ruleset }) =>
    ruleset.info.gear.find(({ name, kind }) => name === item.name && kind === item.kind),
  );
  if (!was || !is || was === is) return item;
  const revised = Object.entries(is.values).filter(([id]) => same(item.values[id], was.values[id]));
  return { ...item, values: { ...item.values, ...Object.fromEntries(revised) } };
}

/** Fits a sheet to other rules or options as a campaign's would be, and leaves out the GM's words. */
function fitter(before: Rules, after: Rules, { mayBeStale = false } = {}): (who: Character) => Character {
  const fitsAlready = !mayBeStale && before.ruleset === after.ruleset && same(before.options, after.options);
  const renames = before.ruleset === after.ruleset ? [] : evidentRenames(before.ruleset, after.ruleset, true);
  return (who) => {
    const fitted = fitsAlready
      ? who
      : characterUnder(
          { ...who, items: who.items.map((item) => regeared(item, before, after)) },
          { before, after, renames },
          () => undefined,
        );
    return { ...fitted, sheet: tidied(fitted.sheet), look: '', notes: '' };
  };
}

/** With no wound, condition or spent track. */
export function rested({ ruleset, options }: Rules, who: Character): Character {
  const harms = [...ruleset.info.fields, ...infoUnder(ruleset, options).fields].filter(({ harm }) => harm);
  return unharmed(ruleset, options, { ...who, sheet: { ...who.sheet, ...defaultsOf(harms) }, conditions: [] });
}

/** Finds the campaign's character that a group names. */
export function finder({ records }: Ruled): (group: SetupGroup) => Character | undefined {
  let bestiary: Bestiary | undefined;
  return (group) => records.characters.get(group.creatureId ?? 0) ?? (bestiary ??= new Bestiary(records)).find(group);
}

export function clockOf({ records }: Ruled): Scenario['clock'] {
  const { day: shape, time } = campaignIn(records);
  const { day, part } = readClock(shape, time);
  return { time, day, part };
}

/** A scenario before its groups are made into fighters. */
export type Draft = Omit<Scenario, 'sides'> & { played: Rules; sides: Ranks[] };

export function draftOf(context: Ruled, setup: Setup): Draft {
  const { shelved, usual, played, setting, resumes } = footingOf(context, setup);
  // The campaign's rules may have changed since a fight's sheets were copied.
  const fitOwn = fitter(usual, played, { mayBeStale: !setup.brought });
  const fitOurs = fitter({ ruleset: context.ruleset, options: optionsOf(context) }, played);
  const find = finder(context);
  const sheetOf = (group: SetupGroup): Character => {
    if (group.own) return fitOwn(group.own);
    const found = find(group);
    if (found)
      return found.role === 'template' ? unharmed(played.ruleset, played.options, fitOurs(found)) : fitOurs(found);
    if (group.creatureId === null) {
      return knownByName(played.ruleset, played.options, { id: 1, role: 'template', name: group.name });
    }
    throw new Refusal('not-found', `${group.name} is no longer in the campaign. Take them out of this scenario.`);
  };
  const underWay = resumes ? setup.underWay : null;
  return {
    played,
    rules: packed(shelved),
    options: played.options,
    setting,
    sides: setup.sides.map(({ name, tactics, groups }, place) => ({
      id: underWay?.sides[place]?.id,
      name,
      tactics,
      groups: groups
        .filter(({ count }) => count > 0)
        .map((group) => ({
          who: setup.wounds === 'fresh' ? rested(played, sheetOf(group)) : sheetOf(group),
          count: group.count,
        })),
    })),
    bestiary: setup.brought?.bestiary.map(fitOwn) ?? context.records.characters.all({ role: 'template' }).map(fitOurs),
    underWay: underWay && {
      round: underWay.round,
      turn: underWay.turn,
      state: underWay.state,
      timers: underWay.timers,
    },
    clock: setup.clock ?? (setup.brought ? undefined : clockOf(context)),
    rounds: setup.rounds,
  };
}

/** With some options changed, and the sheets fitted to them. */
export function underOptions(draft: Draft, changed: Values): Draft {
  const played = { ...draft.played, options: { ...draft.options, ...changed } };
  const fit = fitter(draft.played, played);
  return {
    ...draft,
    played,
    options: played.options,
    setting: filled(infoUnder(played.ruleset, played.options).sceneFields, draft.setting),
    sides: draft.sides.map((side) => ({
      ...side,
      groups: side.groups.map(({ who, count }) => ({ who: fit(who), count })),
    })),
    bestiary: draft.bestiary.map(fit),
  };
}

export function completed({ played, sides, ...rest }: Draft): Scenario {
  return { ...rest, sides: linedUp(played, sides, rest.bestiary) };
}

/** The fight that a setup comes to, with its characters as they are now. */
export function scenarioOf(context: Ruled, setup: Setup): Scenario {
  return completed(draftOf(context, setup));
}
