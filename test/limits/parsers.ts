import { readFileSync } from 'node:fs';
import { readScenario } from '../../main/commands/scenarios/reading.ts';
import { uploadedText } from '../../main/commands/rulesets/texts.ts';
import { describeDice, findDice, parseDice, rollDice, seededGenerator } from '../../main/dice/index.ts';
import { readRulesetFile } from '../../main/engine/file/index.ts';
import { readPastedCreatures } from '../../main/import/creatures.ts';
import { readNotes } from '../../main/import/notes.ts';
import { readRooms } from '../../main/import/rooms.ts';
import { readTables } from '../../main/import/tables.ts';
import { Refusal } from '../../shared/failure.ts';
import { relinked } from '../../shared/markup/links.ts';
import { hasMarkup, plainWords } from '../../shared/markup/plain.ts';
import { snippetFor } from '../../shared/markup/terms.ts';
import { leavesOf, parseMarkup } from '../../shared/markup/tree.ts';
import { retargeted, wordEntry } from '../../shared/table-markup.ts';
import { BASES, fileOf } from '../engine/file/support.ts';
import { KIT, layer, read as readMap, SHORES, tmx, worldXml } from '../import/maps/reading.ts';
import { viewCharacter } from '../../main/engine/characters.ts';
import { rulesOf } from '../support/rules.ts';

const file = (name, text) => ({ name, bytes: Buffer.from(text) });

/** Reads a ruleset file, and works out a new character's sheet by it. */
function sheetUnder(text) {
  const { ruleset, problems } = readRulesetFile(text, BASES);
  if (!ruleset) throw new Refusal('invalid', problems[0].message);
  const rules = rulesOf(ruleset);
  return viewCharacter(ruleset, rules.atPeace([]).options, rules.aFighter('Ann'));
}

const SHEET = `
constants: { blow: 2d6 }
fields:
  grit: { default: 10 }
  kin: { choices: [human, elf] }
  scars: { columns: { depth: { default: 1 } }, default: [{ depth: 2 }] }
tables:
  bonus: { 3-8: -1, 9-12: 0, 13+: 2 }
`;

const withFormula = (formula) => fileOf(`${SHEET}values:\n  worth: ${JSON.stringify(formula)}`);

const SMALL_GAME = fileOf(`${SHEET}tracks:
  hp: &track { max: '@grit * 2' }
  luck: *track
actions:
  attack:
    target: foe
    do:
      - roll: d20
        at_most: '@grit'
        success: [hurt: '@blow', note: 'Down to {@target.hp}']
`);

const NOTE = `---
tags: [inn]
---
# The [[Drowned Rat|inn]]
**Ale** is 2d6*10 cp, \`free\` on _feast_ days. See [the map](maps/Vale.md) or <https://example.com>.
> [!secret] The cook
> - [x] spies for [[Baron#Plans]] ![[cook.png]]

| d4 | Guest |
|:-:|--|
| 1 | ~~nobody~~ [[Ann\\|her]] |

\`\`\`
1. knock
\`\`\`
`;

const FOUNDRY = {
  name: 'Loot',
  formula: '1d2',
  results: [
    { range: [1, 1], weight: 1, text: '<p>[[/r 1d6]] gems &amp; @UUID[a.b]{a ring}</p>' },
    { range: [2, 2], weight: 1, type: 1, collection: 'RollTable', text: 'Loot' },
  ],
};

const OGRE = {
  name: 'Ogre',
  armor_class: [{ value: 11 }],
  hit_points: 59,
  hit_dice: '7d10',
  speed: { walk: '40 ft.' },
};
const CLUB = { name: 'Club', desc: 'Melee Weapon Attack: +6 to hit, reach 5 ft. Hit: 13 (2d8 + 4) damage.' };

/** Each parser, with sound texts to damage. `runs` is lower for the slow ones. */
export const PARSERS = [
  {
    name: 'dice',
    texts: ['4d6kh3 + 2[might]', '(1d4+1)d6!>5 * 10', '10d10rr<2cs>=8', 'max(1d%, 2dF) / 2', 'd66 - 3d6min2'],
    read(text) {
      const dice = parseDice(text);
      return [describeDice(dice), rollDice(dice, seededGenerator(1).face)];
    },
  },
  {
    name: 'dice in prose',
    texts: ['2d6 × 10 gold, 1d4+1 rats (d% are sick), and 3d6 x 1,000 copper'],
    read: findDice,
  },
  {
    name: 'formulas',
    texts: [
      'if @kin = "elf" and not @grit < 3 then max(@grit / 2, 1) else -2',
      '(@grit - 7)d6kh2 + @blow + bonus(@grit)',
      'sum(@scars, @it.depth * 2) + floor(@grit / 3)',
    ],
    read: (text) => sheetUnder(withFormula(text)),
  },
  {
    name: 'ruleset files',
    texts: [SMALL_GAME, readFileSync('main/rulesets/files/two-d6-under.yaml', 'utf8')],
    read: (text) => sheetUnder(uploadedText({ name: 'ours.yaml', base64: Buffer.from(text).toString('base64') })),
    runs: 100,
  },
  {
    name: 'scenarios',
    texts: ['three-lines', 'warped', 'zombie-run'].map((id) => readFileSync(`docs/scenarios/${id}.yaml`, 'utf8')),
    read: (text) => readScenario('duel.yaml', Buffer.from(text)),
  },
  {
    name: 'notes',
    texts: [NOTE],
    read: (text) => [
      leavesOf(parseMarkup(text)),
      parseMarkup(text, 'players'),
      snippetFor(plainWords(text), ['ale']),
      hasMarkup(text),
      relinked(text, (target) => `${target}s`),
      readNotes([file('Inn.md', text), file('maps/Vale.md', '')]),
    ],
  },
  {
    name: 'the entries of tables',
    texts: ['{2d6|a {lone|lost}} [[Beasts|wolves]] near [[{North|South} Ruins]] \\{ 1d4'],
    read: (text) => [wordEntry(text), retargeted(text, (target) => `${target}s`)],
  },
  {
    name: 'lists of rooms',
    texts: ['1. Hall: a cold hearth.\nAsh lies deep.\n\n## 2) Cellar - rats\n- Well'],
    read: (text) => readRooms(text, 1),
  },
  {
    name: 'maps',
    texts: [
      tmx(
        `${layer([1, 2, 3, 1, 2, 3])}<objectgroup name="Roads"><object x="20" y="15"><polyline points="0,0 60,30"/></object></objectgroup>`,
      ),
      worldXml('<shapes><shape tags="road"><p x="150" y="150"/><p x="600" y="450"/></shape></shapes>'),
      JSON.stringify(SHORES),
      JSON.stringify(KIT),
      'Hex,Terrain,Name\n0102,sea,"A, b"\n0202,hill,',
      '# Vale\n0101 hill tower "Top" 20\n0102 sea\n0101-0304 road "Way"\ninclude more.txt\nsea attributes fill="#00f"\n<g id="x"/>',
    ],
    read: (text) => readMap(text, { 'more.txt': '0303 swamp' }),
  },
  {
    name: 'tables',
    texts: [
      JSON.stringify(FOUNDRY),
      ';loot\n2,[1d4x10] [gem]\n1,<b>dust</b>\n;gem\n1,ruby',
      '# Sky\n| dice: 1d4 | Day | Night |\n|-|-|-|\n| 1-3 | `dice: [[#^x]]` | **Fog** |\n| 4 | [[Rain\\|wet]] | Ice |\n^x',
      'min,max,Sky\n1,2,"Fog, low"\n3,4,Sun',
      'd6 Sky\n1-3 Fog, and then\nrain\n4–6 Sun',
      '---\nsixwatch: table\nname: Sky\n---\n# Sky\n\n| dice: 1d2 | Result |\n|-|-|\n| 1 | Fog |\n| 2+ | {Sun\\|Ice} |',
    ],
    read: (text) => readTables([file('Sky.md', text)]),
  },
  {
    name: 'creatures',
    texts: [
      'Goblin\nSmall and sly.\nAC 6 [13], HD 1-1 (3hp), Att 1 × spear (1d6) or 2 × claw (1-3), MV 60’ (20’), ML 7, NA 2d4',
      '## Ogre\n*Large giant*\n**Armor Class** 11 (hide)\n**Hit Points** 59 (7d10 + 21)\n|STR|DEX|CON|INT|WIS|CHA|\n|-|-|-|-|-|-|\n|19 (+4)|8|16|5|7|7|\n### Actions\n***Club.*** +6 to hit. Hit: 13 (2d8 + 4) damage.',
      '```statblock\nname: Rat\nac: 12\nhp: 2\nstats: [2, 11, 9, 2, 10, 4]\nactions:\n  - name: Bite\n    desc: +0 to hit (1d2)\n```',
      'name,ac,hd,damage\nRat,12,1/2,1d3\n"Bat, giant",13,2,1d4',
      JSON.stringify([{ ...OGRE, actions: [CLUB] }]),
    ],
    read: readPastedCreatures,
  },
];
