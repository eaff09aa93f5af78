import { plainDie } from '../../../shared/dice.ts';
import { campaignIn, updateCampaign } from '../../campaign/records.ts';
import { GM, total } from '../../engine/ask.ts';
import type { Changing } from '../context.ts';
import { useSuppliesAtDawn } from '../supplies/running-down.ts';
import { wayfaringIn } from '../travel/conditions.ts';

/** What the world does as each day begins. */
export function atDawn(context: Changing): void {
  if (wayfaringIn(context).weather.on) rollWeather(context);
  useSuppliesAtDawn(context);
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
