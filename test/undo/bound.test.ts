import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { CampaignFile } from '../../main/campaign/file.ts';
import { FORGOTTEN_AT_ONCE, MOST_STEPS } from '../../main/campaign/history.ts';
import { dispatch } from '../../main/commands/dispatcher.ts';
import { newCampaign } from '../../main/commands/scripting.ts';
import { tempFolder } from '../support/table.ts';

describe('the bound of the history', () => {
  it('is at least 1,000 steps, and is the one that the manual states', () => {
    expect(MOST_STEPS).toBeGreaterThanOrEqual(1000);
    expect(readFileSync('docs/limits.md', 'utf8')).toContain(`${MOST_STEPS.toLocaleString('en')} steps`);
  });

  it('keeps just the latest steps, and loses nothing that the older ones did', () => {
    const home = tempFolder();
    const path = join(home, 'Long.sixwatch');
    newCampaign(path, { ruleset: 'freeform', empty: true });
    const file = CampaignFile.open(path, home);
    onTestFinished(() => file.close());
    const run = (name, input = {}) => dispatch(file, name, input, { answers: {}, realDice: null }).reply.result;
    const notes = () => file.records.notes.all().map(({ name }) => name);
    const add = (number) => run('note.add', { name: `Note ${number}` });
    const rename = (number) => run('campaign.rename', { name: `Year ${number}` });

    for (let number = 1; number <= FORGOTTEN_AT_ONCE + 1; number++) add(number);
    // In one transaction, which spares the disk thousands of commits.
    file.write(() => Array.from({ length: MOST_STEPS - 1 }, (_, year) => rename(year)));
    expect(run('history.goTo', { id: null })).toEqual({ undone: MOST_STEPS, redone: 0 });
    expect(notes()).toEqual(Array.from({ length: FORGOTTEN_AT_ONCE }, (_, at) => `Note ${at + 1}`));
    expect(() => run('history.undo')).toThrow('There is nothing to undo.');

    run('history.goTo', { id: run('history.steps')[0].id });
    expect(notes()).toHaveLength(FORGOTTEN_AT_ONCE + 1);
    expect(run('campaign.view').name).toBe(`Year ${MOST_STEPS - 2}`);
  });
});
