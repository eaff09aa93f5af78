import type { playerCommands } from '../../../shared/commands/players.ts';
import { Refusal } from '../../../shared/failure.ts';
import { leavesOf } from '../../../shared/markup/tree.ts';
import type { PlayerSwitches, Seen } from '../../../shared/views/player.ts';
import { listed } from '../../../shared/words.ts';
import type { Changing, Handlers, Reads } from '../context.ts';
import { PARTY_SIDE, requireCharacter } from '../play/scenes.ts';
import { aliasOf, otherNames, seenOf, setAlias, setSeen } from '../players/masks.ts';
import { remaskRolls } from '../players/rolls.ts';
import { isUp, mapUnder, NOTHING_UP, playersText, screenIn, updateScreen } from '../players/screen.ts';
import { keepPicture } from '../uploads.ts';

const SWITCHES: Record<keyof PlayerSwitches, string> = {
  clock: 'the time',
  map: 'the map',
  order: 'the turn order',
  rolls: 'the rolls',
  diceBar: 'the dice bar',
};

const MASKING: Record<Seen, (who: string) => string> = {
  shown: (who) => `Reveal ${who}`,
  hidden: (who) => `Hide ${who}`,
  waiting: (who) => `Hide ${who} until they act`,
};

function refuseUnlessShowable({ records, images }: Changing, imageId: number): void {
  if (!images.get(imageId)) {
    throw new Refusal('not-found', 'That picture is no longer in the campaign.', { field: 'imageId' });
  }
  const map = mapUnder(records, imageId);
  if (map === undefined) return;
  throw new Refusal('forbidden', `That is the whole picture of ${map}. Switch the map on to show what is explored.`);
}

export const playerHandlers: Handlers<typeof playerCommands> = {
  'players.controls'(_input, context) {
    const { records } = context;
    const screen = screenIn(records);
    const fight = records.fights.first();
    const fighters = (fight ? records.fighters.all({ fightId: fight.id }) : []).map((place) => {
      const { characterId: id, side } = place;
      const who = requireCharacter(context, id);
      return {
        id,
        name: who.name,
        ally: side === PARTY_SIDE,
        seen: seenOf(records, who, place),
        alias: aliasOf(records, id),
      };
    });
    const showing = isUp(screen) ? { title: screen.title, hasPicture: screen.imageId !== null } : null;
    return { switches: screen.switches, showing, fighters };
  },

  'players.names': (_input, { records }) => otherNames(records),

  'players.switch'(wanted, { records }) {
    const { switches } = screenIn(records);
    const named = (Object.keys(SWITCHES) as (keyof PlayerSwitches)[]).filter((part) => wanted[part] !== undefined);
    if (named.length === 0) throw new Refusal('invalid', 'Say what to show or hide.');
    updateScreen(records, { switches: { ...switches, ...Object.fromEntries(named.map((on) => [on, wanted[on]])) } });
    const what = listed(named.map((part) => SWITCHES[part]));
    if (named.every((part) => wanted[part])) return { label: `Show the players ${what}` };
    return {
      label: named.some((part) => wanted[part]) ? 'Change the players’ screen' : `Hide ${what} from the players`,
    };
  },

  'players.show'({ title, text, imageId: stored, upload }, context) {
    const imageId = upload ? keepPicture(context, upload) : (stored ?? null);
    if (imageId !== null) refuseUnlessShowable(context, imageId);
    if (!title && imageId === null && leavesOf(playersText(text)).length === 0) {
      const because = text.trim() ? 'All of that text is for the GM alone.' : 'Give a text or a picture to show.';
      throw new Refusal('invalid', because, { field: 'text' });
    }
    updateScreen(context.records, { title, text: text.trim() && text, imageId });
    return { label: `Show the players ${title || (imageId === null ? 'a text' : 'a picture')}` };
  },

  'players.takeDown'(_input, { records }) {
    if (isUp(screenIn(records))) updateScreen(records, NOTHING_UP);
    return { label: 'Take down what the players were shown' };
  },

  'players.mask'({ ids, seen, alias }, context) {
    const { records } = context;
    if (seen === undefined && alias === undefined) throw new Refusal('invalid', 'Give an alias, or reveal or hide.');
    const masked = [...new Set(ids)].map((id) => requireCharacter(context, id));
    masked.forEach((one, at) => {
      if (seen) setSeen(records, one, seen);
      if (alias !== undefined) setAlias(records, one.id, alias && masked.length > 1 ? `${alias} ${at + 1}` : alias);
      remaskRolls(records, one, seen !== undefined && seen !== 'shown');
    });
    const who = masked.length > 2 ? `${masked.length} fighters` : listed(masked.map(({ name }) => name));
    if (seen) return { label: MASKING[seen](who) };
    return { label: alias ? `Show ${who} as “${alias}”` : `Drop the alias of ${who}` };
  },
};

export const playerReads: Reads = {
  'players.controls': ['playerScreen', 'fighters', 'everyName', 'sightings', 'members', 'aliases'],
  'players.names': ['fighters', 'everyName', 'sightings', 'members', 'aliases'],
};
