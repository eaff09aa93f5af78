import { expect, it, onTestFinished } from 'vitest';
import { CampaignFile } from '../../main/campaign/file.ts';
import { campaignIn, partyIn, updateCampaign } from '../../main/campaign/records.ts';
import { aTable } from '../support/table.ts';

async function aFile() {
  const gm = await aTable();
  await gm.run('app.close');
  const file = CampaignFile.open(gm.path, gm.home);
  onTestFinished(() => file.close());
  return file;
}

it('a row that is read again shows an update, and its undoing', async () => {
  const file = await aFile();
  file.write(() => {
    const { name } = campaignIn(file.records);
    updateCampaign(file.records, { name: 'Moor' });
    expect(campaignIn(file.records).name).toBe('Moor');
    file.changes.revert(file.changes.take());
    expect(campaignIn(file.records).name).toBe(name);
  });
});

it('a row that is read again shows what a deletion elsewhere did to it', async () => {
  const file = await aFile();
  file.write(() => {
    const { cellId } = partyIn(file.records);
    expect(cellId).not.toBeNull();
    file.records.cells.delete({ id: cellId });
    expect(partyIn(file.records).cellId).toBeNull();
  });
});

it('nothing that a failed transaction read outlives it', async () => {
  const file = await aFile();
  const { name } = campaignIn(file.records);
  const failing = () => {
    updateCampaign(file.records, { name: 'Moor' });
    throw new Error(campaignIn(file.records).name);
  };
  expect(() => file.write(failing)).toThrow('Moor');
  expect(campaignIn(file.records).name).toBe(name);
  expect(file.read(() => campaignIn(file.records).name)).toBe(name);
});

it('what one reader alters, the next does not see', async () => {
  const file = await aFile();
  file.read(() => {
    const { cellId, name } = partyIn(file.records);
    partyIn(file.records).name = 'Others';
    expect(partyIn(file.records).name).toBe(name);
    file.records.cells.get(cellId).features.push('volcano');
    expect(file.records.cells.get(cellId).features).not.toContain('volcano');
  });
});
