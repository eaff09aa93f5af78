import type { followerCommands } from '../../../shared/commands/followers.ts';
import { Refusal } from '../../../shared/failure.ts';
import { hire, letGo, requireFollower, setTerms } from '../company/hiring.ts';
import { testMorale } from '../company/morale.ts';
import { viewFollowers } from '../company/views.ts';
import { forgetIfQuits, payersOf, payerWith, payOwed, wordArrears } from '../company/wages.ts';
import type { Handlers, Reads } from '../context.ts';
import { requireCharacter } from '../play/scenes.ts';

export const followerHandlers: Handlers<typeof followerCommands> = {
  'follower.list': (_input, context) => viewFollowers(context),

  'follower.hire'(hiring, context) {
    const result = hire(context, hiring);
    return { label: `Take on ${result.name}`, result };
  },

  'follower.setTerms'({ id, ...offer }, context) {
    setTerms(context, id, offer);
    return { label: `Change ${requireCharacter(context, id).name}’s terms` };
  },

  'follower.pay'({ id, waived }, context) {
    const { records, ask } = context;
    const row = requireFollower(context, id);
    const { name } = requireCharacter(context, id);
    const arrears = wordArrears(context, row);
    if (!arrears) throw new Refusal('forbidden', `${name} is owed nothing.`);
    if (!waived) {
      payOwed(context, row, payerWith(context, row, row.owed) ?? payersOf(records, row)[0]);
      return { label: `Pay ${name}` };
    }
    ask.line('edit', `The ${arrears} owed to ${name} is written off`);
    records.followers.update(id, { owed: {} });
    forgetIfQuits(context, id);
    return { label: `Write off ${name}’s arrears` };
  },

  'follower.testMorale': ({ id }, context) => ({
    label: `Test ${requireCharacter(context, id).name}’s morale`,
    result: { holds: testMorale(context, id) },
  }),

  'follower.dismiss'({ id }, context) {
    letGo(context, id, 'is dismissed');
    return { label: `Dismiss ${requireCharacter(context, id).name}` };
  },
};

export const followerReads: Reads = {};
