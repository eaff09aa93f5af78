import type { Character } from '../../../shared/character.ts';
import { Refusal } from '../../../shared/failure.ts';
import type { TypedGroup } from '../../../shared/views/run.ts';
import { capitalised, folded } from '../../../shared/words.ts';
import { findDice } from '../../dice/index.ts';
import { GM, total } from '../../engine/ask.ts';
import { NUMBER_WORDS, singular } from '../../../shared/nouns.ts';
import type { Changing, Reading } from '../context.ts';
import { Bestiary } from '../play/bestiary.ts';
import type { Joining } from '../play/muster.ts';
import { PARTY_SIDE } from '../play/scenes.ts';

/** `count` is a number or dice, and null where none was typed. */
type Counted = { count: string | null; name: string };

/** "5 goblins", "five goblins", "2d4 wolves", "an ogre" or "goblin x5". */
export function countIn(text: string): Counted {
  const [dice] = findDice(text);
  if (dice?.offset === 0) return { count: dice.dice, name: text.slice(dice.length).trim() };
  const [, before, times] = /^(.+?)(?:\s+x|\s*[×*])\s*(\d+)$/i.exec(text) ?? [];
  if (before && times) return { count: times, name: before };
  const [first = '', ...rest] = text.replace(/^(\d+)\s*[x×*]\s/i, '$1 ').split(/\s+/);
  const word = /^an?$/i.test(first) && rest.length > 0 ? 1 : NUMBER_WORDS.get(folded(first));
  const count = /^[-−]?\d+$/.test(first) ? first : rest.length > 0 ? word?.toString() : undefined;
  return count === undefined ? { count: null, name: text } : { count, name: rest.join(' ') };
}

/** "cultists of Orcus" are each a Cultist of Orcus. */
function oneOf(plural: string): string {
  return plural.replace(/\p{L}+(?= of |$)/u, (noun) => {
    const one = singular(noun.toLowerCase());
    return noun === capitalised(noun) ? capitalised(one) : one;
  });
}

function howMany({ ask }: Changing, { count, typed }: TypedGroup): number {
  if (/^\d+$/.test(count)) return Number(count);
  const line = ask.line('roll', `${count} ${typed}`);
  const rolled = Math.max(1, ask.roll('how many', { label: line.text, owner: GM, dice: count, read: total }));
  line.text = `${line.text}: ${rolled}`;
  return rolled;
}

/** "2 more goblins", "another goblin", "the ogre" and "a dozen rats", as `countIn` takes them. */
function plainly(part: string): string {
  return part
    .replace(/^(?:another|the) (?=\p{L})/iu, 'a ')
    .replace(/^half a dozen /i, '6 ')
    .replace(/^(?:a )?dozen /i, '12 ')
    .replace(/^(\S+) more (?=\p{L})/iu, '$1 ');
}

/** Reads a typed list of who joins. A name that the campaign lacks joins with a plain sheet. */
export function groupsIn({ records }: Reading, text: string): TypedGroup[] {
  const bestiary = new Bestiary(records);
  const known = (name: string): Character | undefined =>
    records.characters.all({ role: 'pc' }).find((pc) => folded(pc.name) === folded(name)) ??
    bestiary.find({ creatureId: null, name });
  // A name may itself hold a number, a comma or an "and".
  function read(part: string): Counted {
    if (known(part)) return { count: null, name: part };
    const counted = countIn(plainly(part));
    // "The Stranger" is somebody's name, unless the bestiary has strangers.
    return /^the /i.test(part) && !known(counted.name) ? countIn(part) : counted;
  }
  const parts = text.split(/\s*,\s*(?:and\s+)?|\s+(?:and|&)\s+|(?<=\p{L})\s*\+\s*/iu).filter(Boolean);
  const isList =
    !known(read(text).name) &&
    (known(read(parts[0] ?? '').name) !== undefined ||
      parts.slice(1).every((part) => known(part) ?? read(part).count !== null));

  return (isList ? parts : [text]).map(read).map((group) => {
    if (!group.name)
      throw new Refusal('invalid', `${group.count} of what? Add a name, as in “5 goblins”.`, { field: 'text' });
    const count = group.count ?? '1';
    if (/^[-−]|^0+$/.test(count))
      throw new Refusal('invalid', `Bring in at least one, not ${count}.`, { field: 'text' });
    const source = known(group.name);
    const isOurs = source && (source.role === 'pc' || records.members.get(source.id));
    const name = source?.name ?? capitalised(count === '1' ? group.name : oneOf(group.name));
    return { creatureId: source?.id ?? null, name, typed: group.name, count, side: isOurs ? PARTY_SIDE : 'foes' };
  });
}

export function joiningFrom(context: Changing, text: string, side: string | undefined): Joining[] {
  return groupsIn(context, text).map((group) => ({
    creatureId: group.creatureId,
    name: group.name,
    count: howMany(context, group),
    side: side ?? group.side,
  }));
}
