import type { ParsedInputOf } from '../../../shared/commands/index.ts';
import { FOLLOWER_TERMS, type Terms } from '../../../shared/company.ts';
import { Refusal } from '../../../shared/failure.ts';
import type { Coins } from '../../../shared/things.ts';
import { folded, freeName } from '../../../shared/words.ts';
import type { FollowerRow } from '../../campaign/between/company.ts';
import { partyIn } from '../../campaign/records.ts';
import { noteForRecap } from '../awards/deeds.ts';
import type { Changing, Reading } from '../context.ts';
import { oneOf } from '../named.ts';
import { runRule } from '../play/rules.ts';
import { PARTY_SIDE, requireCharacter, stageAround } from '../play/scenes.ts';
import { changeSide } from '../roster/order.ts';
import { coinsMeant } from '../things/finding.ts';
import { currenciesIn, keepCurrencies } from '../things/holdings.ts';
import { createCharacter } from './creating.ts';
import { setMembership } from './members.ts';
import { fitToFight } from './presence.ts';
import { portableGoodsOf } from '../things/holders.ts';
import { setStashed } from '../things/transfer.ts';
import { earnsWage, employerName, endService, restartWage, todayIn, wordWage } from './wages.ts';

type Hiring = ParsedInputOf<'follower.hire'>;
type Offer = Omit<Hiring, 'name' | 'from'>;

export function requireFollower(context: Reading, id: number): FollowerRow {
  const row = context.records.followers.get(id);
  if (!row) throw new Refusal('not-found', `${requireCharacter(context, id).name} is not a follower.`, { field: 'id' });
  return row;
}

function wageOf(context: Changing, wage: number | Coins): Coins {
  const counts = typeof wage === 'number' ? { [currenciesIn(context)[0]?.id ?? '']: wage } : wage;
  const coins = coinsMeant(context, counts, 'wage');
  if (Object.keys(coins).length > 0) keepCurrencies(context);
  return coins;
}

function termsOf(context: Changing, before: Terms, { employer, wage, ...given }: Offer): Terms {
  const players = context.records.characters.all({ role: 'pc' });
  const employerId = employer ? oneOf(players, employer, 'player character', 'employer').id : null;
  return {
    job: given.job ?? before.job,
    employerId: employer === undefined ? before.employerId : employerId,
    wage: wage === undefined ? before.wage : wageOf(context, wage),
    everyDays: given.everyDays ?? before.everyDays,
    share: given.share ?? before.share,
    morale: given.morale ?? before.morale,
    fights: given.fights ?? before.fights,
    carries: given.carries ?? before.carries,
    percent: given.percent ?? before.percent,
  };
}

/** Without morale, which the players are not told. */
function wordTerms(context: Reading, row: FollowerRow): Record<string, string> {
  return {
    Work: row.job || 'none',
    Employer: employerName(context.records, row),
    Wage: wordWage(context, row) || 'none',
    Share: String(row.share),
    Fights: row.fights ? 'yes' : 'no',
    Riders: row.carries > 0 ? `${row.carries}, in ${row.percent}% of the time on foot` : 'none',
  };
}

function recruit(context: Changing, { name, from }: Hiring): number {
  const { records } = context;
  const npcs = records.characters.all({ role: 'npc' });
  const isKnown = name !== undefined && npcs.some((npc) => folded(npc.name) === folded(name));
  if (from === undefined && name === undefined) {
    throw new Refusal('invalid', 'Give them a name, or pick someone to hire.', { field: 'name' });
  }
  if (from === undefined) {
    return isKnown
      ? oneOf(npcs, name, 'NPC', 'name').id
      : createCharacter(context, { role: 'npc', name, from: 'plain' });
  }
  // An entry comes before the NPC that was copied from it under the same name.
  const entries = records.characters.all({ role: 'template' });
  const isEntry = entries.some((entry) => entry.id === from || folded(entry.name) === folded(String(from)));
  const source = oneOf(isEntry ? entries : npcs, from, 'bestiary entry or NPC', 'from');
  if (!isEntry) return source.id;
  const taken = npcs.map((npc) => npc.name);
  return createCharacter(context, {
    role: 'npc',
    name: name ?? freeName(source.name, taken),
    from: { copy: source.id },
  });
}

export function hire(context: Changing, hiring: Hiring): { id: number; name: string } {
  const { records, ask } = context;
  const terms = termsOf(context, FOLLOWER_TERMS, hiring);
  const id = recruit(context, hiring);
  const { name } = requireCharacter(context, id);
  if (records.members.get(id)) throw new Refusal('forbidden', `${name} is a follower already.`);
  const row = { ...terms, id, dueDay: todayIn(records) + terms.everyDays, owed: records.followers.get(id)?.owed ?? {} };
  if (records.followers.get(id)) records.followers.update(id, row);
  else records.followers.insert(row);
  setMembership(records, id, { presence: 'present', partyId: partyIn(records).id });

  const wage = wordWage(context, row);
  const work = terms.job ? ` as ${terms.job}` : terms.carries > 0 ? ' as a mount' : '';
  const text = `${employerName(records, row)} takes on ${name}${work}${wage && `, for ${wage}`}`;
  ask.line('edit', text);
  if (terms.share > 0) ask.step({ kind: 'note', text: `Share: ${terms.share}` });
  noteForRecap(records, 'company', text);
  if (records.fighters.first({ characterId: id })) {
    runRule(context, stageAround(context, id), (play) => changeSide(play, id, PARTY_SIDE));
  }
  fitToFight(context, id);
  return { id, name };
}

export function setTerms(context: Changing, id: number, offer: Offer): void {
  const { records, ask } = context;
  const { name } = requireCharacter(context, id);
  const before = requireFollower(context, id);
  const terms = termsOf(context, before, offer);
  const after = { ...before, ...terms };
  // The days served so far are paid for at the old wage.
  const isRepriced = wordWage(context, before) !== wordWage(context, after) || before.everyDays !== terms.everyDays;
  if (isRepriced) restartWage(context, id, { settling: earnsWage(records, id) });
  records.followers.update(id, { ...terms, ...(isRepriced && { dueDay: todayIn(records) + terms.everyDays }) });

  const was = wordTerms(context, before);
  const changes = Object.entries(wordTerms(context, after)).filter(([label, to]) => was[label] !== to);
  if (changes.length > 0) ask.line('edit', `${name}’s terms change`);
  for (const [label, to] of changes) ask.step({ kind: 'changed', label, from: was[label] ?? '', to });
  if (before.morale === terms.morale) return;
  ask.line('edit', `${name}’s morale changes`).secret = true;
  ask.step({ kind: 'changed', label: 'Morale', from: before.morale, to: terms.morale });
}

export function letGo(context: Changing, id: number, how: 'is dismissed' | 'quits'): void {
  const { records, ask } = context;
  const { name, role } = requireCharacter(context, id);
  if (role !== 'npc' || !records.members.get(id)) throw new Refusal('forbidden', `${name} is not a follower.`);
  ask.line('edit', `${name} ${how}`);
  noteForRecap(records, 'company', `${name} ${how}`);
  endService(context, id);
  setStashed(context, { kind: 'character', id }, portableGoodsOf(context, { kind: 'character', id }));
  fitToFight(context, id);
}
