import type { LogLine } from '../../shared/log/steps.ts';
import { wordLine } from '../../shared/log/words.ts';
import type { Topic } from '../../shared/views/awards.ts';
import { counted, plainMarkdown } from '../../shared/words.ts';

/** `date` is the day on which it was written, in words. */
export type DatedLine = Omit<LogLine, 'secret'> & { secret: boolean; date: string };

export type Deed = { topic: Topic; text: string; secret: boolean; date: string };

type Item = { date: string; text: string; under: string[] };
type Section = { title: string; items: Item[] };

/** Each topic's heading, and its heading among the secrets. */
const TOPICS: [topic: Topic, open: string, hidden: string][] = [
  ['company', 'Comings and goings', 'Came and went unseen'],
  ['loot', 'Loot', 'Loot unseen'],
  ['hearsay', 'Rumours and handouts', 'The truth of it'],
  ['cases', 'Cases', 'Behind the cases'],
  ['awards', 'Awards', 'Awarded in secret'],
];

const MOST_ITEMS = 60;
const LONGEST_ITEM = 240;

/**
 * Markdown that tells where the party went, what it met, its fights, what came due, and its deeds. Secrets are told
 * apart, in a GM-only passage. `labels` are those of the campaign's cells, which become links.
 */
export function drawRecap(lines: DatedLine[], labels: ReadonlySet<string>, deeds: Deed[] = []): string {
  const noted = (topic: Topic, secret: boolean): Item[] =>
    deeds.filter((deed) => deed.topic === topic && deed.secret === secret).map((deed) => item(deed, deed.text));
  const open = lines.filter(({ secret }) => !secret);
  const hidden = lines.filter(({ secret }) => secret);
  const rolls = hidden.filter(({ kind }) => kind === 'check' || kind === 'action' || kind === 'roll');
  const told = wordSections([
    { title: 'Where the party went', items: route(open, labels) },
    { title: 'What it met', items: meetings(lines, false) },
    { title: 'Fights', items: fights(open) },
    { title: 'What came due', items: due(open) },
    ...TOPICS.map(([topic, title]) => ({ title, items: noted(topic, false) })),
  ]);
  const secrets = wordSections([
    { title: 'Where it really went', items: route(hidden, labels) },
    { title: 'Met unawares', items: meetings(lines, true) },
    { title: 'Fell unseen', items: fights(hidden) },
    { title: 'Came due unseen', items: due(hidden) },
    ...TOPICS.map(([topic, , title]) => ({ title, items: noted(topic, true) })),
    { title: 'Rolled in secret', items: rolls.map((line) => item(line, wordLine(line))) },
  ]);
  return [told, secrets && `> [!secret]\n${secrets.replace(/^/gm, '> ').replace(/ $/gm, '')}`]
    .filter(Boolean)
    .join('\n\n');
}

function item({ date }: { date: string }, text: string): Item {
  const short = text.length > LONGEST_ITEM ? `${text.slice(0, LONGEST_ITEM).toWellFormed()}…` : text;
  return { date, text: plainMarkdown(short), under: [] };
}

type Leg = { date: string; party: string; stops: { place: string; isReached: boolean }[] };

/** One item for each party's travel on each day. */
function route(lines: DatedLine[], labels: ReadonlySet<string>): Item[] {
  const days: Leg[] = [];
  let latest: Leg | undefined;
  for (const { kind, text, date } of lines) {
    if (kind !== 'travel' && kind !== 'edit') continue;
    const last = latest?.stops.at(-1);
    if (last && text.startsWith('The party stops between')) last.isReached = false;
    const [, going, door] = /^(?:To|On to|The party is put at) (.+)|^((?:Into|Out of) .+)/.exec(text) ?? [];
    const { title, party } = going ? partOffParty(going, labels) : { title: '', party: latest?.party ?? '' };
    const place = title
      ? wordPlace(title, labels)
      : door && plainMarkdown(door.replace(/^./, (first) => first.toLowerCase()));
    if (!place) continue;
    if (latest?.date !== date || latest.party !== party) {
      latest = party ? days.findLast((leg) => leg.date === date && leg.party === party) : undefined;
      if (!latest) days.push((latest = { date, party, stops: [] }));
    }
    if (latest.stops.at(-1)?.place === place) latest.stops.pop();
    latest.stops.push({ place, isReached: true });
  }
  return days.map(({ date, party, stops }) => {
    const way = stops.map(({ place, isReached }) => (isReached ? place : `towards ${place}`)).join(' → ');
    return { date, text: party ? `${plainMarkdown(party)}: ${way}` : way, under: [] };
  });
}

/** While there are several parties, a line ends with its own in brackets. So may a cell's label. */
function partOffParty(text: string, labels: ReadonlySet<string>): { title: string; party: string } {
  const [, title, party] = /^(.+) \((.+)\)$/.exec(text) ?? [];
  return title && party && !labels.has(text.replace(/^.+?, /, '')) ? { title, party } : { title: text, party: '' };
}

function wordPlace(title: string, labels: ReadonlySet<string>): string {
  const [, name, what] = /^(.+?), (.+)$/.exec(title) ?? [];
  if (!name || !what) return plainMarkdown(title);
  return `${labels.has(what) && !/[[\]|#\\]/.test(what) ? `[[${what}]]` : plainMarkdown(what)} (${plainMarkdown(name)})`;
}

/** Only what a check brought, or a prepared encounter: a table that the GM rolls by hand may be preparation. */
function meetings(lines: DatedLine[], secret: boolean): Item[] {
  const items: Item[] = [];
  let latest: Item | undefined;
  for (const [at, line] of lines.entries()) {
    const isBrought =
      lines[at - 1]?.text === 'Encounter check: something comes' || line.text.startsWith('Always met here: ');
    // Its name is the GM's own, and may give it away.
    const [prepared, told = 'An encounter'] = /^Met “.+?”(?:$|: ([^]*)| \()/.exec(line.text) ?? [];
    if (line.kind === 'table' && (isBrought || prepared)) {
      latest = item(line, prepared ? told.replace(/\s+/g, ' ') : line.text.replace(/^.*?: /, ''));
      if (line.secret === secret) items.push(latest);
    } else if (line.kind === 'travel' && line.text.startsWith('The encounter ends') && !line.secret) {
      latest?.under.push(plainMarkdown(line.text));
      latest = undefined;
    } else if (line.text === 'The encounter passes' || (line.kind === 'heading' && line.text.startsWith('Fight: '))) {
      latest = undefined;
    }
  }
  return items;
}

function fights(lines: DatedLine[]): Item[] {
  const items: Item[] = [];
  let fight: Item | undefined;
  for (const line of lines) {
    const { kind, text } = line;
    if (kind === 'heading' && text.startsWith('Fight: ')) {
      fight = item(line, `Against ${text.slice('Fight: '.length)}`);
      items.push(fight);
    } else if (kind === 'heading' && text.startsWith('The fight ends')) {
      if (fight)
        fight.text += `, over${text.slice('The fight ends'.length).replace(' after 0 rounds', ' before it began')}`;
      else items.push(item(line, text));
      fight = undefined;
    } else if (kind === 'fall' || (kind === 'action' && text.startsWith('Joining the fight: '))) {
      if (fight) fight.under.push(item(line, text).text);
      else items.push(item(line, text));
    }
  }
  return items;
}

function due(lines: DatedLine[]): Item[] {
  const events = lines.filter(
    ({ kind, text }) => kind === 'event' || (kind === 'time' && text.startsWith('Time is up: ')),
  );
  // What repeats is told once, or it would crowd out all else.
  return [...Map.groupBy(events, ({ text }) => text.replace(/^Time is up: /, ''))].flatMap(([text, all]) => {
    const [first, last] = [all[0], all.at(-1)];
    if (!first || !last) return [];
    const until = last.date === first.date ? '' : `, until ${last.date}`;
    return item(first, all.length > 1 ? `${text} (${all.length} times${until})` : text);
  });
}

function wordSections(sections: Section[]): string {
  return sections
    .filter(({ items }) => items.length > 0)
    .map(({ title, items }) => {
      const bullets = items.flatMap(({ date, text, under }) => [
        `- **${plainMarkdown(date)}.** ${text}`,
        ...under.map((line) => `  - ${line}`),
      ]);
      const more = bullets.length - MOST_ITEMS;
      const ending = more > 0 ? [`- And ${counted(more, 'line')} more, in the log.`] : [];
      return [`### ${title}`, '', ...bullets.slice(0, MOST_ITEMS), ...ending].join('\n');
    })
    .join('\n\n');
}
