import type { Path } from '../../../shared/rulefile/findings.ts';
import type { RulesetFile } from '../../../shared/rulefile/schema.ts';
import { counted } from '../../../shared/words.ts';
import { diceOdds } from '../../dice/index.ts';
import type { Carried, CastMember, Kit, WrittenEntry, WrittenTable } from '../kit.ts';
import { faultOf, rollable } from './formula/dice.ts';
import { mention } from './formula/scope.ts';
import { keyOf } from './formula/values.ts';
import type { Game } from './game.ts';
import { casesOf } from './kit-cases.ts';
import { kindNamed } from './sheet/items.ts';
import { withId } from './sheet/overlay.ts';
import { valuesFor } from './sheet/written-values.ts';
import { faultIn } from '../values.ts';
import { entriesOf, isGiven } from './text/merge.ts';

type WrittenKit = NonNullable<RulesetFile['kit']>;
type Member = NonNullable<NonNullable<WrittenKit['party']>[string]>;
type Table = NonNullable<NonNullable<WrittenKit['tables']>[string]>;

const ROLES = { party: 'pc', npcs: 'npc', bestiary: 'template' } as const;
const MOST_ROWS = 1000;

function carriedOf(
  { declared, findings }: Game,
  written: NonNullable<Member['carries']>[number],
  path: Path,
): Carried[] {
  const { gear, itemKinds } = declared.all;
  const {
    name: given,
    kind: ownKind,
    count,
    ...values
  } = typeof written === 'object' ? written : { name: written, kind: undefined, count: undefined };
  const name = String(given);
  const ready = gear.find((item) => item.name === name);
  if (!ready && ownKind === undefined) {
    const at = typeof written === 'object' ? [...path, 'name'] : path;
    findings.unknown(
      at,
      `No gear is named “${name}”.`,
      name,
      gear.map((item) => item.name),
      'Declare it under gear, or give it a kind here.',
    );
    return [];
  }
  if (count !== undefined && count < 1) findings.report([...path, 'count'], 'A count is at least 1.');
  const kind = kindNamed(itemKinds, ownKind ?? ready?.kind ?? '', [...path, 'kind'], findings);
  return kind ? [{ name, kind: kind.id, count, values: valuesFor(kind.fields, values, path, findings) }] : [];
}

function memberOf(game: Game, role: CastMember['role'], name: string, written: Member, path: Path): CastMember {
  const { declared, findings, members } = game;
  for (const section of ['sheet', 'tracks'] as const) {
    for (const key of Object.keys(written[section] ?? {})) {
      const member = members.get(keyOf(key));
      if (member) mention(game, member, { path: [...path, section, key], key: true });
    }
  }
  const tracks = entriesOf(written.tracks).flatMap(([key, value]): [string, number][] => {
    const track = withId(declared.all.tracks, key);
    if (!track)
      findings.unknown(
        { path: [...path, 'tracks', key], key: true },
        `There is no track “${key}”.`,
        key,
        declared.all.tracks.map(({ id }) => id),
      );
    return track ? [[track.id, Math.max(0, value)]] : [];
  });
  return {
    role,
    name,
    look: String(written.look ?? ''),
    notes: String(written.notes ?? ''),
    sheet: valuesFor(declared.all.fields, written.sheet, [...path, 'sheet'], findings),
    carried: (written.carries ?? []).flatMap((piece, at) => carriedOf(game, piece, [...path, 'carries', at])),
    tracks: Object.fromEntries(tracks),
  };
}

function tableOf({ findings }: Game, name: string, written: Table, cast: string[]): WrittenTable {
  const path = ['kit', 'tables', name];
  const dice = String(written.dice);
  const fault = faultOf(dice);
  if (fault) findings.report([...path, 'dice'], fault);
  else if (rollable(dice).highest - rollable(dice).lowest > MOST_ROWS)
    findings.report(
      [...path, 'dice'],
      `A table’s lowest and highest totals can be at most ${MOST_ROWS.toLocaleString('en')} apart.`,
    );
  else {
    const totals = diceOdds(rollable(dice)).outcomes.length;
    if (totals !== written.rows.length)
      findings.report(
        [...path, 'rows'],
        `${dice} has ${counted(totals, 'total')}, and there ${written.rows.length === 1 ? 'is' : 'are'} ${counted(written.rows.length, 'row')}. Give each total one.`,
      );
  }
  const rows = written.rows.map((row, at): WrittenEntry => {
    if (typeof row !== 'object') return [String(row)];
    const brings = entriesOf(row.brings).map(([creature, count]): [string, string] => {
      const place = [...path, 'rows', at, 'brings', creature];
      if (!cast.includes(creature))
        findings.unknown({ path: place, key: true }, `The kit has nobody named “${creature}”.`, creature, cast);
      const why = faultOf(String(count));
      if (why) findings.report(place, why);
      return [creature, String(count)];
    });
    return [String(row.text), Object.fromEntries(brings)];
  });
  return { name, dice, rows };
}

/** An inherited kit loses what the file has taken from the game, without complaint. */
function fitted({ declared }: Game, { cast, tables }: Kit): Kit {
  const { fields, gear, itemKinds } = declared.all;
  const remains = (piece: Carried): boolean => {
    const { name, kind } = typeof piece === 'string' ? { name: piece, kind: undefined } : piece;
    return kind === undefined ? gear.some((item) => item.name === name) : itemKinds.some(({ id }) => id === kind);
  };
  const sheetOf = ({ sheet }: CastMember): CastMember['sheet'] =>
    Object.fromEntries(
      Object.entries(sheet).filter(([id, value]) =>
        fields.some((field) => field.id === id && faultIn(field, value) === null),
      ),
    );
  return {
    cast: cast.map((member) => ({ ...member, sheet: sheetOf(member), carried: member.carried.filter(remains) })),
    tables,
  };
}

export function kitOf(game: Game): Kit {
  const { file, coded, findings } = game;
  const { kit } = file;
  if (!isGiven(kit)) return kit === undefined && coded ? fitted(game, coded.kit) : { cast: [], tables: [] };
  const before = findings.problems.length;
  const cast = (Object.keys(ROLES) as (keyof typeof ROLES)[]).flatMap((part) =>
    entriesOf(kit[part]).map(([name, member]) => memberOf(game, ROLES[part], name, member, ['kit', part, name])),
  );
  const names = cast.map(({ name }) => name);
  const tables = entriesOf(kit.tables).map(([name, table]) => tableOf(game, name, table, names));
  const cases = casesOf(
    game,
    kit,
    tables.map(({ name }) => name),
  );
  // What does not fit has been left out, which is all that an inherited kit needs.
  if (!findings.source.locate({ path: ['kit'] }).exact) findings.problems.splice(before);
  return { cast, tables, ...cases };
}
