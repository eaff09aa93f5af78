import type { companyCommands } from '../../../shared/commands/company.ts';
import { wordPresence } from '../company/finding.ts';
import { everyMember, membershipOf } from '../company/members.ts';
import { fitToFight, notePresence } from '../company/presence.ts';
import { succeed } from '../company/succession.ts';
import { viewCompany } from '../company/views.ts';
import type { Handlers, Reads } from '../context.ts';
import { oneOf } from '../named.ts';

export const companyHandlers: Handlers<typeof companyCommands> = {
  'company.view': (_input, context) => viewCompany(context),

  'character.setPresence'({ character, presence, at }, context) {
    const { records } = context;
    const who = oneOf(everyMember(records), character, 'player character or follower', 'character');
    const { id, name } = who;
    const isChange = membershipOf(records, id).presence !== presence;
    notePresence(context, who, presence, at);
    if (isChange) fitToFight(context, id);
    return { label: `Mark ${name} ${wordPresence(records, id)}`, result: { id, name, presence } };
  },

  'character.replace': ({ heir, replaces }, context) => ({ label: succeed(context, heir, replaces) }),
};

export const companyReads: Reads = {};
