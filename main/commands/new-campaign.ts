import { randomInt } from 'node:crypto';
import { SIX_PART_DAY } from '../../shared/days.ts';
import { Refusal } from '../../shared/failure.ts';
import { defaultsOf } from '../../shared/ruleset.ts';
import { createCampaignFile } from '../campaign/file.ts';
import type { Records } from '../campaign/records.ts';
import { seededGenerator } from '../dice/index.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { rulesetNamed } from '../rulesets/index.ts';
import { addKit } from './kit.ts';
import { keepEvents } from './play/events.ts';
import { withoutConstants } from './play/scenes.ts';
import { fillParamo, PARAMO } from './sample/paramo.ts';

export function freshDice(): number[] {
  return seededGenerator(randomInt(2 ** 31)).state();
}

function fillBlank(records: Records, name: string, ruleset: Ruleset): void {
  const defaults = defaultsOf(ruleset.info.options);
  const day = ruleset.day?.(defaults) ?? SIX_PART_DAY;
  const time = day.startsAt;
  const options = withoutConstants(ruleset, defaults);
  records.campaign.insert({
    name,
    ruleset: ruleset.info.id,
    options,
    day,
    time,
    dice: freshDice(),
    lastId: 0,
    wayfaring: {},
    timekeeping: {},
  });
  keepEvents({ records, ruleset });
  records.parties.insert({ name: 'The party', cellId: null, checked: null, encounter: null, march: {}, stay: {} });
  const sceneId = records.scenes.insert({
    sessionId: records.sessions.insert({ startedAt: time }),
    startedAt: time,
    setting: {},
  });
  records.log.insert({ sceneId, time, kind: 'heading', text: 'Session 1', steps: [], secret: false });
}

export function createCampaign(path: string, name: string, rulesetId: string, withKit: boolean): void {
  const ruleset = rulesetNamed(rulesetId);
  createCampaignFile(path, (records) => {
    fillBlank(records, name, ruleset);
    if (withKit) addKit(records, ruleset, ruleset.kit);
  });
}

export function createSample(path: string, sample: string): void {
  if (sample !== PARAMO.id) {
    throw new Refusal('not-found', `There is no sample “${sample}”. The only one is ${PARAMO.id}.`, {
      field: 'sample',
    });
  }
  const ruleset = rulesetNamed(PARAMO.ruleset);
  createCampaignFile(path, (records) => {
    fillBlank(records, PARAMO.name, ruleset);
    fillParamo(records, ruleset);
  });
}
