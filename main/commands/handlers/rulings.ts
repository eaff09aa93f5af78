import type { rulingCommands } from '../../../shared/commands/rulings.ts';
import { Refusal } from '../../../shared/failure.ts';
import type { RulingRow } from '../../campaign/pace/rulings.ts';
import { sceneIn } from '../../campaign/records.ts';
import type { Handlers, Reading, Reads } from '../context.ts';
import { facetsOf } from '../log/facets.ts';
import { optionsOf } from '../play/scenes.ts';

/** An action that lies further back than this is not what a new ruling is about. */
const LINES_IN_MIND = 12;

function actionsOf(context: Reading): { id: string; label: string }[] {
  const options = optionsOf(context);
  return context.ruleset.actions
    .filter(({ when }) => when.length > 0)
    .map((action) => ({ id: action.id, label: { ...action, ...action.wording?.(options) }.label }));
}

function subjectOf(context: Reading, action: string | null): Pick<RulingRow, 'action' | 'actionLabel'> {
  if (action === null) return { action, actionLabel: '' };
  const known = actionsOf(context).find(({ id }) => id === action);
  if (!known) throw new Refusal('not-found', `These rules have no action “${action}”.`, { field: 'action' });
  return { action, actionLabel: known.label };
}

function requireRuling({ records }: Reading, id: number): RulingRow {
  const ruling = records.rulings.get(id);
  if (!ruling) throw new Refusal('not-found', 'That ruling has been removed.', { field: 'id' });
  return ruling;
}

const wordOn = ({ actionLabel }: Pick<RulingRow, 'actionLabel'>): string => actionLabel && ` on ${actionLabel}`;

export const rulingHandlers: Handlers<typeof rulingCommands> = {
  'ruling.list'(_input, context) {
    const labels = new Map(actionsOf(context).map(({ id, label }) => [id, label]));
    return context.records.rulings.all({}, { falling: true }).map(({ sessionId, ...ruling }) => ({
      ...ruling,
      actionLabel: labels.get(ruling.action ?? '') ?? ruling.actionLabel,
      session: sessionId,
    }));
  },

  'ruling.subjects'(_input, context) {
    const actions = actionsOf(context);
    const line = context.records.log
      .all({}, { falling: true, limit: LINES_IN_MIND })
      .find(({ action, kind }) => kind !== 'fall' && actions.some(({ id }) => id === action));
    return { actions, latest: line?.action ? { action: line.action, text: line.text } : null };
  },

  'ruling.add'({ text, action, onlyWith }, context) {
    const { records, ask } = context;
    const subject = subjectOf(context, action);
    const id = records.rulings.insert({ text, onlyWith, ...subject, sessionId: sceneIn(records).sessionId });
    ask.line('ruling', `Ruling${wordOn(subject)}${onlyWith && ` (${onlyWith})`}: ${text}`);
    return { label: `Note a ruling${wordOn(subject)}`, result: { id } };
  },

  'ruling.edit'({ id, text, action, onlyWith }, context) {
    const ruling = requireRuling(context, id);
    const subject = action === undefined || action === ruling.action ? {} : subjectOf(context, action);
    context.records.rulings.update(id, { text, onlyWith, ...subject });
    return { label: `Edit a ruling${wordOn({ ...ruling, ...subject })}` };
  },

  'ruling.remove'({ id }, context) {
    const ruling = requireRuling(context, id);
    context.records.rulings.delete({ id });
    return { label: `Remove a ruling${wordOn(ruling)}` };
  },

  'log.facets': (_input, { records }) => facetsOf(records),
};

export const rulingReads: Reads = { 'ruling.list': ['rulings', 'rulesInForce'] };
