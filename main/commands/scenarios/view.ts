import { refusalOf } from '../../../shared/failure.ts';
import type { Setup } from '../../../shared/setup.ts';
import type { SetupSources, SetupView } from '../../../shared/views/scenarios.ts';
import { byName } from '../../../shared/words.ts';
import { canPlaytest } from '../../engine/playtest/index.ts';
import { infoUnder } from '../../engine/ruleset.ts';
import type { Ruled } from '../context.ts';
import { cardsOf } from '../creatures/cards.ts';
import { shelfOf } from '../rulesets/in-force.ts';
import { versionsOf } from './rules.ts';
import { finder, footingOf, scenarioOf } from './scenario.ts';

export function setupSources(context: Ruled): SetupSources {
  const { records } = context;
  return {
    creatures: (['pc', 'npc', 'template'] as const)
      .flatMap((role) => cardsOf(context, role))
      .map(({ listing: { id, name, role }, title }) => ({ id, name, role, title })),
    prepared: records.preparedEncounters
      .all()
      .filter(({ id }) => records.preparedFoes.count({ encounterId: id }) > 0)
      .map(({ id, name }) => ({ id, name }))
      .sort(byName),
    fight: records.fights.first()?.title ?? null,
  };
}

/** What in a setup is less exact than it looks. */
export function notesOn(context: Ruled, { sides }: Setup): string[] {
  const find = finder(context);
  const notes = sides
    .flatMap(({ groups }) => groups)
    .flatMap((group) => {
      const { name, dice, count, own, creatureId } = group;
      return [
        ...(dice ? [`${name}: ${dice} is taken as ${count}, its average.`] : []),
        ...(!own && creatureId === null && !find(group)
          ? [`${name} is not in the bestiary, and has a blank sheet.`]
          : []),
      ];
    });
  return [...new Set(notes)];
}

export function viewSetup(context: Ruled, setup: Setup): SetupView {
  // Rules that are gone must not hide the form in which others are picked.
  const usable = refusalOf(() => footingOf(context, setup)) === null ? setup : { ...setup, rules: null };
  const { shelved, played, setting, resumes } = footingOf(context, usable);
  const usual = footingOf(context, { ...setup, rules: null }).shelved;
  const { name, options, sceneFields } = infoUnder(played.ruleset, played.options);
  const notes = notesOn(context, setup);
  if (setup.underWay && !resumes) notes.push('The fight has been changed, and so is played from its start.');
  return {
    rules: { id: shelved.id, name },
    versions: versionsOf(usual, shelfOf(context.records)),
    optionFields: options.filter(({ constant, shown }) => !constant && shown !== 'never'),
    options: played.options,
    sceneFields: sceneFields.filter(({ shown }) => shown !== 'never'),
    setting,
    fromRound: resumes ? (setup.underWay?.round ?? null) : null,
    notes,
    exempt: !canPlaytest(played.ruleset),
    fault: canPlaytest(played.ruleset)
      ? refusalOf(() => scenarioOf(context, setup))
      : `${name} leaves every blow to the GM, so it has no fights to playtest.`,
  };
}
