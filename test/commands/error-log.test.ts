import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { History } from '../../main/campaign/history.ts';
import { errorReport, LOG_FILE_BYTES, logError } from '../../main/commands/error-log.ts';
import { aTable, tempFolder } from '../support/table.ts';

describe('the error log', () => {
  it('holds the faults of both processes, but not input that was turned down', async () => {
    const gm = await aTable();
    await gm.call('campaign.rename', { name: '' });
    expect((await gm.run('app.errorLog')).text).toMatch(/^Sixwatch \d.*\n\nNo errors have been logged/);

    const spy = vi.spyOn(History.prototype, 'record').mockImplementationOnce(() => {
      throw new TypeError('a slip');
    });
    expect((await gm.call('clock.advance', { parts: 1 })).failure.code).toBe('internal');
    spy.mockRestore();
    await gm.run('app.logError', { details: 'RangeError: in a panel' });
    const { text } = await gm.run('app.errorLog');
    expect(text).toMatch(/The command clock\.advance\n {2}TypeError: a slip\n +at /);
    expect(text).toContain('The window\n  RangeError: in a panel');
  });

  it('is bounded, and keeps the latest', () => {
    const home = tempFolder();
    for (let count = 1; count <= 100; count++) logError(home, `Fault ${count}.`, 'é'.repeat(50_000));
    const sizes = readdirSync(join(home, 'logs')).map((name) => statSync(join(home, 'logs', name)).size);
    expect(sizes).toHaveLength(2);
    expect(Math.max(...sizes)).toBeLessThanOrEqual(LOG_FILE_BYTES);
    expect(errorReport(home)).toMatch(/Fault 99\.[^]*Fault 100\./);
    expect(errorReport(home)).not.toContain('Fault 1.');
  });

  it('notes a repeated error once, and leaves out the name of the GM’s folder', () => {
    const home = tempFolder();
    for (let count = 0; count < 3; count++) logError(home, 'Opening', join(homedir(), 'Moor'));
    expect(errorReport(home).match(/Opening\n.*/g)).toEqual([`Opening\n  ${join('~', 'Moor')}`]);
  });

  it('is no fault itself where it cannot be written', () => {
    const home = tempFolder();
    writeFileSync(join(home, 'logs'), '');
    logError(home, 'Anywhere', new Error('lost'));
    expect(errorReport(home)).toContain('No errors');
  });
});
