import type { campaignCommands, historyCommands } from '../../../shared/commands/app.ts';
import type { Field, Values } from '../../../shared/ruleset.ts';
import { campaignIn, updateCampaign } from '../../campaign/records.ts';
import type { Play } from '../../engine/play.ts';
import { infoUnder } from '../../engine/ruleset.ts';
import { changesIn, checkedValues } from '../../engine/values.ts';
import type { Handlers } from '../context.ts';
import { runRule, settleFight } from '../play/rules.ts';
import { everyoneStage, optionsOf, peacefulStage, settingOf } from '../play/scenes.ts';
import { makeWhole } from '../company/creating.ts';

function loggedChange({ ask }: Play, text: string, fields: Field[], before: Values, change: Values): Values {
  const checked = checkedValues(fields, change, before);
  const steps = changesIn(fields, before, checked);
  if (steps.length > 0) ask.line('edit', text).steps.push(...steps);
  return checked;
}

export const campaignHandlers: Handlers<
  typeof campaignCommands & Pick<typeof historyCommands, 'history.view' | 'history.steps'>
> = {
  'history.steps': (_input, { history }) => history.steps(),
  'history.view': (_input, { history }) => history.view(),

  'campaign.view'(_input, context) {
    const { records, ruleset } = context;
    const options = optionsOf(context);
    return {
      name: campaignIn(records).name,
      ruleset: infoUnder(ruleset, options),
      damage: context.damage,
      options,
      setting: settingOf(context),
      creation: ruleset.creation.map((way) => ({
        id: way.id,
        label: way.label,
        text: way.text,
        fields: way.fields?.(options, infoUnder(ruleset, options)) ?? [],
      })),
    };
  },

  'campaign.reference': (_input, { ruleset }) => ruleset.reference,

  'campaign.rename'({ name }, { records }) {
    updateCampaign(records, { name });
    return { label: `Rename the campaign to ${name}` };
  },

  'campaign.setOption'({ id, value }, context) {
    runRule(context, everyoneStage(context), (play) => {
      const settable = play.info.options.filter(({ constant }) => !constant);
      play.setOptions(loggedChange(play, 'An option changed', settable, play.scene.options, { [id]: value }));
    });
    for (const template of context.records.characters.all({ role: 'template' })) makeWhole(context, template.id);
    settleFight(context);
    return { label: 'Change an option' };
  },

  'scene.set'({ id, value }, context) {
    runRule(context, peacefulStage(context, []), (play) => {
      play.setSetting(loggedChange(play, 'In this scene', play.info.sceneFields, play.scene.setting, { [id]: value }));
    });
    settleFight(context);
    return { label: 'Change the scene' };
  },
};
