import { describe, expect, it } from 'vitest';
import { readScale, scaleWords } from '../../renderer/encounters/reactions.ts';
import { checkingOf, DETAILS } from '../../shared/encounters.ts';
import { aTable } from '../support/table.ts';
import { onTheMoor } from './support.ts';

async function met() {
  const gm = await onTheMoor();
  await gm.meet();
  return gm;
}

describe('an encounter', () => {
  it('rolls surprise, distance and reaction, and is closer with surprise', async () => {
    const gm = await met();
    await gm.answering('encounter.roll', { details: DETAILS }, [2, 3, 4, [4, 5]]);
    expect((await gm.here()).encounter).toMatchObject({ surprise: 'party', distance: '40 yards', reaction: 'Open' });
    expect((await gm.run('campaign.view')).setting.reaction).toBe('open');

    await gm.answering('history.overrule', { key: 'met', answer: { kind: 'value', value: 0 } }, [[1, 2, 3, 4]]);
    expect((await gm.here()).encounter).toMatchObject({ surprise: 'neither', distance: '100 yards' });

    await gm.meet();
    expect((await gm.run('campaign.view')).setting.reaction).not.toBe('open');
  });

  it('always rolls what the map says, with its dice', async () => {
    const gm = await onTheMoor();
    const reaction = { dice: 'd4', steps: [{ upTo: 2, word: 'Sour' }], best: 'Sweet' };
    await gm.checking({ always: ['reaction'], reaction });
    await gm.answering('travel.move', { to: '8H' }, [1, 5, 3]);
    expect((await gm.here()).encounter.reaction).toBe('Sweet');
    expect(await gm.told()).toContain('Sour up to 2, else Sweet');
  });

  it.each([
    ['talked', 'ends in talk'],
    ['evaded', 'ends in evasion'],
    ['pursued', 'ends in pursuit'],
  ])('can be %s, which is logged', async (outcome, words) => {
    const gm = await met();
    await gm.run('encounter.end', { outcome });
    expect((await gm.here()).encounter.status).toBe(outcome);
    expect(await gm.told()).toContain(words);
    expect(await gm.refusal('encounter.end', { outcome })).toBe('No encounter is waiting.');
  });

  it('that ended in talk can still be fought, once, and takes nobody by surprise', async () => {
    const gm = await met();
    expect(await gm.refusal('encounter.sour')).toBe('The party is talking with no creatures.');
    await gm.answering('encounter.roll', { details: ['surprise'] }, [2, 3]);
    const { foes, surprise } = (await gm.here()).encounter;
    expect(surprise).toBe('party');
    await gm.run('encounter.end', { outcome: 'talked' });
    await gm.byDefaults('encounter.sour', {});

    const { fighters } = await gm.run('fight.view');
    expect(fighters.filter(({ side }) => side === 'foes')).toHaveLength(foes[0].count);
    expect((await gm.log()).join()).not.toContain('Taken by surprise');
    await gm.run('fight.end');
    expect(await gm.refusal('encounter.sour')).toBe('The party is talking with no creatures.');
  });

  it.each([
    ['evaded', 3, 'evaded'],
    ['evaded', 4, 'open'],
    ['pursued', 3, 'open'],
    ['pursued', 4, 'pursued'],
  ])('that is to be %s is, on a %i, %s', async (outcome, face, status) => {
    const gm = await met();
    await gm.answering('encounter.end', { outcome, roll: true }, [face]);
    expect((await gm.here()).encounter.status).toBe(status);
  });

  it('tells the fight who is surprised, but not the next fight', async () => {
    const gm = await met();
    const surprised = async () =>
      (await gm.run('fight.view')).fighters.filter(({ tags }) => tags.includes('Surprised')).map(({ side }) => side);
    await gm.answering('encounter.roll', { details: ['surprise'] }, [6, 1]);
    await gm.byDefaults('fight.start', {});
    expect(await surprised()).toEqual(['foes', 'foes', 'foes']);
    expect(await gm.told()).toContain('Taken by surprise: Goth youth 1, Goth youth 2 and Goth youth 3');
    await gm.run('fight.end');
    await gm.byDefaults('fight.bringIn', { joining: [{ creatureId: null, name: 'Thug', count: 1 }] });
    expect(await surprised()).toEqual([]);
  });

  it('gives a surprise round in a game that has one', async () => {
    const gm = await aTable('three-lines');
    while (!(await gm.run('travel.here')).encounter?.foes.length)
      await gm.run('table.roll', { name: (await gm.run('travel.here')).table.name });
    await gm.answering('encounter.roll', { details: ['surprise'] }, [1, 6]);
    await gm.byDefaults('fight.start', {});
    const { phase, fighters, acting } = await gm.run('fight.view');
    expect(phase).toContain('Surprise round');
    expect(fighters.find(({ id }) => id === acting[0]).side).toBe('foes');
  });
});

describe('the dice of a meeting', () => {
  it('are refused with the cause', async () => {
    const gm = await onTheMoor();
    const refusal = (change) => gm.refusal('map.setChecking', { mapId: gm.mapId, ...change });
    const steps = [5, 3].map((upTo) => ({ upTo, word: `To ${upTo}` }));
    expect(await refusal({ surprise: { in: 7, of: 6 } })).toContain('more than certain');
    expect(await refusal({ distance: { dice: 'far', close: 'd4', unit: 'm' } })).toContain('far');
    expect(await refusal({ reaction: { dice: '2d6', steps, best: 'Kind' } })).toContain('“To 3” must run up to');
  });

  it('have reactions that are read as they are written', () => {
    const { steps, best } = checkingOf(undefined).reaction;
    expect(readScale(scaleWords({ steps, best }))).toEqual({ steps, best });
    expect(readScale('1-3 Sour\n5-6 Sweet')).toContain('should begin at 4');
    expect(readScale('Sour')).toContain('“Sour” is not a reaction');
  });
});
