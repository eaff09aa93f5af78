import type { diceCommands } from '../../../shared/commands/dice.ts';
import { numeral } from '../../../shared/words.ts';
import { wrote } from '../../campaign/history.ts';
import { campaignIn } from '../../campaign/records.ts';
import { describeDice, diceOdds, parseDice } from '../../dice/index.ts';
import { total } from '../../engine/ask.ts';
import type { Handlers } from '../context.ts';
import { linesPassing } from '../log/filtering.ts';
import { viewLine } from '../log/lines.ts';

export const diceHandlers: Handlers<typeof diceCommands> = {
  'dice.roll'(input, { ask }) {
    const dice = parseDice(input.dice);
    const line = ask.line('roll', dice.text);
    // Whoever types into the dice bar wants the app to roll, whatever else is rolled by hand.
    const owner = { name: 'GM', kind: 'app' } as const;
    const rolled = ask.roll('dice', { label: dice.text, owner, dice: dice.text, read: total });
    for (const text of describeDice(dice).hints) ask.step({ kind: 'note', text });
    line.text = `${dice.text} = ${numeral(rolled)}`;
    return { label: `Roll ${dice.text}`, result: { total: rolled } };
  },

  'dice.odds'(input) {
    const dice = parseDice(input.dice);
    const { reading, hints } = describeDice(dice);
    return { ...diceOdds(dice), reading, hints };
  },

  'log.view'({ lines, filter = {} }, { records, history }) {
    const campaign = campaignIn(records);
    const replayable = history.replayable();
    const [latest] = replayable;
    const newest = linesPassing(records, filter, lines + 1);
    const entries = newest.slice(0, lines).map((line) => ({
      ...viewLine(campaign, line),
      latest: latest !== undefined && wrote(latest, line.id),
      ...(replayable.some((step) => wrote(step, line.id)) && { overrulable: true as const }),
      ...(line.action && { action: line.action }),
    }));
    return { entries: entries.reverse(), more: newest.length > lines };
  },
};
