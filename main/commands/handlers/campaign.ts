import type { campaignCommands, historyCommands } from '../../../shared/commands/app.ts';
import { campaignIn, updateCampaign } from '../../campaign/records.ts';
import { checkedValues, wordValue } from '../../engine/values.ts';
import type { Handlers } from '../context.ts';
import { settleFight } from '../play/rules.ts';
import { optionsOf } from '../play/scenes.ts';

export const campaignHandlers: Handlers<typeof campaignCommands & Pick<typeof historyCommands, 'history.view'>> = {
  'history.view': (_input, { history }) => history.view(),

  'campaign.view': (_input, context) => ({
    name: campaignIn(context.records).name,
    ruleset: context.ruleset.info,
    options: optionsOf(context),
  }),

  'campaign.rename'({ name }, { records }) {
    updateCampaign(records, { name });
    return { label: `Rename the campaign to ${name}` };
  },

  'campaign.setOption'({ id, value }, context) {
    const fields = context.ruleset.info.options;
    const before = optionsOf(context);
    updateCampaign(context.records, { options: { ...before, ...checkedValues(fields, { [id]: value }) } });
    for (const field of fields.filter((other) => other.id === id)) {
      const [from, to] = [wordValue(field, before[id] ?? field.default), wordValue(field, value)];
      if (from !== to)
        context.ask.line('edit', 'An option changed').steps.push({ kind: 'changed', label: field.label, from, to });
    }
    settleFight(context);
    return { label: 'Change an option' };
  },
};
