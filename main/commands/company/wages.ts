import { isGoneForGood } from '../../../shared/company.ts';
import { addCoins, asCoins, type Coins, type Holder } from '../../../shared/things.ts';
import type { FollowerRow } from '../../campaign/between/company.ts';
import { campaignIn, type Records } from '../../campaign/records.ts';
import { readClock } from '../../world/clock.ts';
import type { Changing, Reading } from '../context.ts';
import { requireCharacter } from '../play/scenes.ts';
import { coinsFor, currenciesIn, holderName, pay, wordMoney, worthOf } from '../things/holdings.ts';
import { membershipOf } from './members.ts';

export function todayIn(records: Records): number {
  const { day, time } = campaignIn(records);
  return readClock(day, time).day;
}

/** One who waits at a cell is still at work. One who is away is not. */
export function earnsWage(records: Records, id: number): boolean {
  const presence = records.members.get(id)?.presence;
  return records.characters.get(id)?.role === 'npc' && (presence === 'present' || presence === 'left');
}

export function employerName(records: Records, { id, employerId }: FollowerRow): string {
  return (
    (records.characters.get(employerId ?? 0) ?? records.parties.get(membershipOf(records, id).partyId))?.name ?? ''
  );
}

export function wordWage(context: Reading, { wage, everyDays }: FollowerRow): string {
  const coins = wordMoney(context, wage);
  return coins && `${coins} ${everyDays === 1 ? 'a day' : everyDays === 7 ? 'a week' : `every ${everyDays} days`}`;
}

export function wordDue(context: Reading, { id, wage, dueDay }: FollowerRow): string {
  if (!earnsWage(context.records, id) || worthOf(context, wage) === 0) return '';
  const days = dueDay - todayIn(context.records);
  return days <= 1 ? 'tomorrow' : `in ${days} days`;
}

export function wordArrears(context: Reading, { owed }: FollowerRow): string {
  return wordMoney(context, owed);
}

/** What is owed already comes first. */
export function wagesComingDue(context: Reading): { name: string; text: string; dueDay: number }[] {
  return context.records.followers
    .all()
    .flatMap((row) => {
      const { name } = requireCharacter(context, row.id);
      const [arrears, due] = [wordArrears(context, row), wordDue(context, row)];
      return [
        ...(arrears ? [{ name, text: `${name} is owed ${arrears}`, dueDay: todayIn(context.records) }] : []),
        ...(due ? [{ name, text: `${name}’s wage, ${wordMoney(context, row.wage)}, ${due}`, dueDay: row.dueDay }] : []),
      ];
    })
    .sort((a, b) => a.dueDay - b.dueDay);
}

/** `times` may be a part of a wage, which comes to the nearest of the least coin. */
function owing(context: Reading, { owed, wage }: FollowerRow, times: number): Coins {
  const whole = Object.entries(wage).map(([currency, count]): [string, number] => [
    currency,
    count * Math.floor(times),
  ]);
  const part = asCoins(currenciesIn(context), Math.round(worthOf(context, wage) * (times % 1)));
  return addCoins(addCoins(owed, Object.fromEntries(whole)), part);
}

/** The employer's purse, and failing that the party's. */
export function payersOf(records: Records, { id, employerId }: FollowerRow): [Holder, ...Holder[]] {
  const party: Holder = { kind: 'party', id: membershipOf(records, id).partyId };
  const employer = records.characters.get(employerId ?? 0);
  if (!employer || isGoneForGood(membershipOf(records, employer.id).presence)) return [party];
  return [{ kind: 'character', id: employer.id }, party];
}

export function payerWith(context: Reading, row: FollowerRow, coins: Coins): Holder | undefined {
  return payersOf(context.records, row).find((payer) => coinsFor(context, payer, worthOf(context, coins)) !== null);
}

/** A mount's wage is its hire or its keep, and so leaves the books. */
export function payOwed(context: Changing, row: FollowerRow, payer: Holder): void {
  const { records, ask } = context;
  const { id, owed, carries } = row;
  const { name } = requireCharacter(context, id);
  const sum = wordMoney(context, owed);
  ask.line('edit', `${holderName(context, payer)} pays ${carries > 0 ? `${sum} for ${name}` : `${name} ${sum}`}`);
  pay(context, payer, carries > 0 ? null : { kind: 'character', id }, worthOf(context, owed));
  records.followers.update(id, { owed: {} });
  forgetIfQuits(context, id);
}

/** What cannot be paid stands as arrears, so time is never held up. */
function settle(context: Changing, row: FollowerRow): void {
  const { records, ask } = context;
  records.followers.update(row.id, row);
  if (worthOf(context, row.owed) === 0) return;
  const payer = payerWith(context, row, row.owed);
  if (payer) return payOwed(context, row, payer);
  const { name } = requireCharacter(context, row.id);
  ask.line('event', `${name} goes unpaid, and is owed ${wordArrears(context, row)}`);
}

export function payWagesDue(context: Changing): void {
  const { records } = context;
  const today = todayIn(records);
  for (const row of records.followers.all()) {
    if (row.dueDay > today || !earnsWage(records, row.id)) continue;
    const times = Math.floor((today - row.dueDay) / row.everyDays) + 1;
    settle(context, { ...row, owed: owing(context, row, times), dueDay: row.dueDay + times * row.everyDays });
  }
}

/** Counts the wage afresh from today. With `settling`, the days served since it last fell due are paid for first. */
export function restartWage(context: Changing, id: number, { settling = false } = {}): void {
  const row = context.records.followers.get(id);
  if (!row) return;
  const today = todayIn(context.records);
  const dueDay = today + row.everyDays;
  const served = Math.max(0, dueDay - row.dueDay) / row.everyDays;
  if (settling) settle(context, { ...row, owed: owing(context, row, served), dueDay });
  else context.records.followers.update(id, { dueDay });
}

export function forgetIfQuits(context: Changing, id: number): void {
  const { records } = context;
  const row = records.followers.get(id);
  const serves = records.characters.get(id)?.role === 'npc' && records.members.get(id) !== undefined;
  if (row && !serves && worthOf(context, row.owed) === 0) records.followers.delete({ id });
}

/** Pays a follower off. A debt to them stays in the books. */
export function endService(context: Changing, id: number): void {
  const { records } = context;
  if (earnsWage(records, id)) restartWage(context, id, { settling: true });
  records.members.delete({ id });
  forgetIfQuits(context, id);
}
