import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scenarioAt } from '../../main/commands/scenarios/on-disk.ts';
import { readScenario } from '../../main/commands/scenarios/reading.ts';
import { rulesetOf } from '../../main/commands/scenarios/rules.ts';
import { playFights } from '../../main/engine/playtest/index.ts';
import { meanOf } from '../../shared/statistics.ts';

const FOLDER = join(import.meta.dirname, '../../docs/scenarios');
const FILES = readdirSync(FOLDER).filter((name) => name.endsWith('.yaml'));

function played(file, fights, options = []) {
  const scenario = scenarioAt(join(FOLDER, file)).under(options);
  return playFights(rulesetOf(scenario.rules), scenario, 1, 0, fights);
}

describe('the scenarios of the manual', () => {
  it('cover the eight homebrew games', () => {
    const games = new Set(FILES.map((file) => scenarioAt(join(FOLDER, file)).under([]).rules.id));
    expect([...games].sort().join(' ')).toBe(
      'attribute-scores drudgeons infinity minimal-d6 three-lines two-d6-under warped zombie-run',
    );
  });

  it.each(FILES)('%s is fought to an end, and both sides pay', (file) => {
    const { draws, stopped, sides } = played(file, 20);
    expect({ draws, stopped }).toEqual({ draws: 0, stopped: null });
    for (const { fighters } of sides) expect(fighters.flatMap(({ spent }) => Object.keys(spent))).not.toEqual([]);
  });

  it('include the example of the format', () => {
    const [, text] = /```yaml\n([^]*?)```/.exec(readFileSync(join(FOLDER, 'README.md'), 'utf8'));
    const { sides } = readScenario('example', Buffer.from(text)).draft;
    expect(sides.map(({ groups }) => groups[0].count)).toEqual([1, 4]);
  });

  it('bear out the finding: flat reduction makes fights longest', () => {
    const lengthUnder = (armour) => meanOf(played('three-lines.yaml', 300, [['armour', armour]]).lengths).value;
    expect(lengthUnder('flat')).toBeGreaterThan(Math.max(lengthUnder('wounds'), lengthUnder('die')));
  });
});
