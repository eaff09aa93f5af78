import { cellName } from '../../../shared/cell-names.ts';
import type { partyCommands } from '../../../shared/commands/parties.ts';
import { Refusal } from '../../../shared/failure.ts';
import { duration, listed } from '../../../shared/words.ts';
import { partyIn, updateCampaign, type PartyRow, type Records } from '../../campaign/records.ts';
import { offersFor } from '../../engine/actions.ts';
import { membersNamed } from '../company/finding.ts';
import { everyMember, presentIn } from '../company/members.ts';
import type { Handlers, Reads } from '../context.ts';
import { oneOf, requireCellCalled } from '../named.ts';
import { actAtOnce } from '../parties/at-once.ts';
import { ofParty, requireParty, withInHand } from '../parties/finding.ts';
import { merge, moveMember, requireFreeName, split } from '../parties/splitting.ts';
import { lagOf, setLag } from '../parties/time.ts';
import { placeOf, statusOf, viewParty } from '../parties/views.ts';
import { putParty } from '../play/party.ts';
import { peacefulStage, refuseMidFight } from '../play/scenes.ts';

function likeliestHost(records: Records, party: PartyRow): PartyRow {
  const others = records.parties.all().filter(({ id }) => id !== party.id);
  const host = others.length === 1 ? others[0] : others.find(({ cellId }) => cellId === party.cellId);
  if (host) return host;
  const why = others.length === 0 ? 'There is only one party.' : `No other party is with “${party.name}”. Name one.`;
  throw new Refusal('forbidden', why, { field: 'into' });
}

export const partyHandlers: Handlers<typeof partyCommands> = {
  'party.list': (_input, context) => context.records.parties.all().map((party) => viewParty(context, party)),
  'party.status': (_input, context) => context.records.parties.all().map(({ id }) => statusOf(context, id)),

  'party.split'({ members, name, share }, context) {
    refuseMidFight(context);
    const going = membersNamed(context.records, members, 'members');
    const result = statusOf(context, split(context, going, name, share));
    return { label: `Split off “${result.name}”`, result };
  },

  'party.merge'({ party, into }, context) {
    const { records } = context;
    refuseMidFight(context);
    const from = requireParty(records, party);
    const host = into === undefined ? likeliestHost(records, from) : requireParty(records, into, 'into');
    merge(context, from, host);
    return { label: `Join “${from.name}” to “${host.name}”`, result: statusOf(context, host.id) };
  },

  'party.choose'({ party }, context) {
    const { records, ask } = context;
    const { id, name } = requireParty(records, party);
    if (id !== partyIn(records).id) {
      refuseMidFight(context);
      updateCampaign(records, { partyId: id });
      ask.line('travel', `Play turns to “${name}”`);
    }
    return { label: `Turn to “${name}”`, result: statusOf(context, id) };
  },

  'party.place'({ at, map: named, party: wanted }, context) {
    const { records, ask } = context;
    const party = wanted === undefined ? partyIn(records) : requireParty(records, wanted);
    const mapMeant = named ?? placeOf(context, party)?.mapId ?? records.maps.first()?.id;
    if (mapMeant === undefined) throw new Refusal('not-found', 'The campaign has no map yet.', { field: 'map' });
    const map = oneOf(records.maps.all(), mapMeant, 'map', 'map');
    const cell = requireCellCalled(records, map, at, 'at');
    const name = cellName(map.naming, cell);
    withInHand(records, party.id, () => {
      putParty(context, cell);
      ask.line('edit', ofParty(records, `The party is put at ${name}`));
    });
    return { label: `Put “${party.name}” at ${name}`, result: statusOf(context, party.id) };
  },

  'party.rename'({ party, name }, { records, ask }) {
    const { id, name: former } = requireParty(records, party);
    requireFreeName(records, name, id);
    records.parties.update(id, { name });
    ask.line('edit', `“${former}” is now called “${name}”`);
    return { label: `Rename “${former}”` };
  },

  'party.moveMember'({ id, party }, context) {
    refuseMidFight(context);
    const member = oneOf(everyMember(context.records), id, 'member', 'id');
    const to = requireParty(context.records, party);
    moveMember(context, member, to);
    return { label: `Move ${member.name} to “${to.name}”` };
  },

  'party.catchUp'({ party }, { records, ask }) {
    const { id, name } = requireParty(records, party);
    const lag = lagOf(records, id);
    if (lag === 0) throw new Refusal('forbidden', `“${name}” is not behind the clock.`);
    setLag(records, id, 0);
    ask.line('time', `The party waits ${duration(lag)} (${name})`);
    return { label: `Let “${name}” catch up` };
  },

  'party.offers'(_input, context) {
    const { scene } = peacefulStage(context, presentIn(context.records));
    return scene.fighters.map((one) => ({
      id: one.id,
      name: one.name,
      offers: offersFor(context.ruleset, scene, one),
    }));
  },

  'party.actAtOnce'({ moves }, context) {
    refuseMidFight(context);
    return { label: `Act at once: ${listed(actAtOnce(context, moves))}` };
  },
};

export const partyReads: Reads = {};
