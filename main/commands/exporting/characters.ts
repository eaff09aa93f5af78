import type { Character } from '../../../shared/character.ts';
import { isGoneForGood, PRESENCE_NAMES } from '../../../shared/company.ts';
import { conditionLabel } from '../../../shared/conditions.ts';
import type { Field, Item, RulesetInfo, Values } from '../../../shared/ruleset.ts';
import { plainMarkdown } from '../../../shared/words.ts';
import { viewCharacter } from '../../engine/characters.ts';
import { infoUnder } from '../../engine/ruleset.ts';
import { wordValue } from '../../engine/values.ts';
import { membershipOf } from '../company/members.ts';
import type { Reading } from '../context.ts';
import { dossierOf } from '../play/dossiers.ts';
import { optionsOf } from '../play/scenes.ts';
import { bullets, type Page, readAloud, secretPassage, section, type Vault } from './vault.ts';

const ROLES = { pc: 'player character', npc: 'NPC', template: 'creature', extra: 'creature' };

const fact = (label: string, value: string | number): string =>
  `**${plainMarkdown(label)}:** ${plainMarkdown(String(value))}`;

export function writeCharacter(vault: Vault, context: Reading, page: Page, character: Character): void {
  const { records, ruleset } = context;
  const options = optionsOf(context);
  const info = infoUnder(ruleset, options);
  const { title, tracks, stats, omits, conditions, items, sheet } = viewCharacter(ruleset, options, character);
  const { want, secret, portraitId, templateId } = dossierOf(records, character.id);
  const fields = info.fields.filter(({ shown, group = '' }) => shown !== 'never' && !omits.includes(group));
  const told = (some: Field[]): string[] => said(some, sheet).map(([label, value]) => fact(label, value));
  const figures = [
    ...tracks
      .filter(({ max }) => max !== 0)
      .map(({ label, value, max }) => fact(label, max === null ? value : `${value} of ${max}`)),
    ...stats.map(({ label, value }) => fact(label, value)),
    ...conditions.map(({ id }) => fact('Condition', conditionLabel(info, id))),
  ];
  const groups = Map.groupBy(
    fields.filter(({ shown }) => shown !== 'gm'),
    ({ group }) => group ?? 'Sheet',
  );
  const template = vault.link(`character ${templateId}`);
  const { presence } = membershipOf(records, character.id);
  vault.compose(page, { type: ROLES[character.role], ruleset: info.name }, [
    title && `*${plainMarkdown(title.trim())}*`,
    isGoneForGood(presence) ? `**${PRESENCE_NAMES[presence]}.**` : '',
    vault.picture(portraitId, page),
    readAloud(vault, character.look),
    template && `Made from ${template}.`,
    want && `**Wants:** ${vault.linked(want)}`,
    secretPassage([vault.linked(secret), bullets(told(fields.filter(({ shown }) => shown === 'gm')))].join('\n\n')),
    bullets(figures),
    ...[...groups].map(([group, some]) => section(group, bullets(told(some)))),
    section('Gear', bullets(items.map((item) => plainMarkdown(wordItem(info, item))))),
    section('Notes', vault.prose(character.notes)),
  ]);
}

/** Leaves out what is empty, and has always been. */
function said(fields: Field[], values: Values): [label: string, value: string | number][] {
  return fields.flatMap((field) => {
    const words = wordValue(field, values[field.id] ?? field.default);
    const isBlank = ['', 0, 'no', 'none'].includes(words) && words === wordValue(field, field.default);
    return isBlank ? [] : [[field.label, words]];
  });
}

function wordItem({ itemKinds }: RulesetInfo, { name, kind, count, equipped, values }: Item): string {
  const { fields = [], equipped: inUse } = itemKinds.find(({ id }) => id === kind) ?? {};
  const details = said(
    fields.filter(({ shown }) => shown !== 'never'),
    values,
  ).map((pair) => pair.join(' '));
  const all = equipped && inUse ? [inUse, ...details] : details;
  return `${name}${count === 1 ? '' : ` × ${count}`}${all.length > 0 ? ` (${all.join('; ')})` : ''}`;
}
