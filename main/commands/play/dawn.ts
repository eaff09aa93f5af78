import { counted } from '../../../shared/words.ts';
import { campaignIn, updateCampaign } from '../../campaign/records.ts';
import { GM, total } from '../../engine/ask.ts';
import type { Changing, Reading } from '../context.ts';
import { wayfaringIn } from '../travel/conditions.ts';
import { plainDie } from '../travel/straying.ts';
import { marchIn, updateMarch } from './party.ts';

/** What the world does as each day begins. */
export function atDawn(context: Changing): void {
  const { weather, rations } = wayfaringIn(context);
  if (weather.on) rollWeather(context);
  if (rations.on) eat(context);
}

export function rollWeather(context: Changing): void {
  const { records, ask } = context;
  const { weather } = wayfaringIn(context);
  const faces = weather.kinds.flatMap(({ weight }, index) => Array<number>(weight).fill(index));
  const line = ask.line('time', 'Weather');
  const request = { label: 'The day’s weather', owner: GM, dice: plainDie(faces.length), read: total };
  const today = faces[weather.kinds.length > 1 ? ask.roll('weather', request) - 1 : 0] ?? 0;
  const { name = '', percent = 100 } = weather.kinds[today] ?? {};
  line.text = `Weather: ${name}`;
  if (percent !== 100) ask.step({ kind: 'note', text: `travel takes ${percent}% of the time` });
  updateCampaign(records, { wayfaring: { ...campaignIn(records).wayfaring, weather: { ...weather, today } } });
}

export function headsIn({ records }: Reading): number {
  return records.characters.count({ role: 'pc' });
}

export function dailyRations(context: Reading): number {
  return wayfaringIn(context).rations.daily ?? headsIn(context);
}

function eat(context: Changing): void {
  const { ask } = context;
  const daily = dailyRations(context);
  if (daily === 0) return;
  const { rations, hungryDays } = marchIn(context);
  const line = ask.line('time', 'The party eats');
  const needed = Math.max(0, ask.figure('needed', daily));
  const left = Math.max(0, rations - needed);
  const isShort = needed > rations;
  if (left !== rations) ask.step({ kind: 'changed', label: 'Rations', from: rations, to: left });
  line.text = isShort
    ? `The party goes hungry, ${counted(needed - rations, 'ration')} short`
    : `The party eats ${counted(needed, 'ration')}, and has ${left || 'none'} left`;
  updateMarch(context, { rations: left, hungryDays: isShort ? hungryDays + 1 : 0 });
}
