import { describe, expect, it } from 'vitest';
import { placeNames } from '../../../renderer/map/draw/lettering.ts';
import { placeLabels } from '../../../renderer/map/labels.ts';
import { boundsOf } from '../../../renderer/map/layout.ts';
import { networksOf } from '../../../renderer/map/lines.ts';
import { unabridged } from '../../../shared/map-blocks.ts';

describe('labels', () => {
  const setting = { cellRadius: 30, fontSize: 12, within: { left: 0, top: 0, right: 300, bottom: 300 }, keepClear: [] };
  const label = (text: string, x: number, y: number) => ({ text, at: { x, y }, ofPath: false });

  it('go under their cell, wrapped to about its width', () => {
    const [placed] = placeLabels([label('Hall of the Heron King', 150, 150)], setting);
    expect(placed).toMatchObject({ lines: ['Hall of the', 'Heron King'], x: 150 });
    expect(placed?.top).toBeGreaterThan(150);
  });

  it('go above where the place below is taken', () => {
    const [, second] = placeLabels([label('Eel Market', 150, 150), label('Heron Hall', 170, 150)], setting);
    expect(second?.top).toBeLessThan(140);
  });

  it('go above first where the cells have their numbers at the foot', () => {
    expect(placeLabels([label('Eel Market', 150, 150)], { ...setting, overFirst: true })[0]?.top).toBeLessThan(140);
  });

  it('are left out where no place is free', () => {
    expect(placeLabels([label('Eel Market', 150, 150)], { ...setting, keepClear: [setting.within] })).toEqual([]);
  });

  it('stay within the map at its edge', () => {
    expect(placeLabels([label('Eel Market', 5, 150)], setting)[0]?.x).toBeGreaterThan(25);
  });
});

describe.for(['hex-flat', 'hex-pointy', 'square'])('the names of places on a %s grid', (shape) => {
  const grid = { shape, shift: 'even' };
  const bounds = boundsOf(grid, { from: { col: 3, row: 3 }, to: { col: 4, row: 4 } });

  it('are those of the cells on the sheet, and of none around it', () => {
    const lines = [1, 2, 3, 4, 5, 6];
    const cells = lines.flatMap((col) => lines.map((row) => unabridged({ col, row, label: `${col}.${row}` })));
    const names = placeNames({ grid, bounds, audience: 'gm' }, cells);
    expect(names.map(({ label }) => label)).toEqual(['3.3', '3.4', '4.3', '4.4']);
  });

  it('tell only the GM that a cell is concealed', () => {
    const cells = [unabridged({ col: 3, row: 3, label: 'Well', concealed: true })];
    expect(placeNames({ grid, bounds, audience: 'gm' }, cells)).toMatchObject([{ label: '[Well]' }]);
    expect(placeNames({ grid, bounds, audience: 'players' }, cells)).toMatchObject([{ label: 'Well' }]);
  });
});

describe('paths', () => {
  const down = (kind: string, rows: number[]) => ({ kind, label: '', cells: rows.map((row) => ({ col: 1, row })) });
  const networks = (...paths: ReturnType<typeof down>[]) =>
    networksOf({ grid: { shape: 'hex-flat', shift: 'even' }, naming: { style: 'digits' }, cells: [], paths });

  it('draw a stretch once, however many share it and in whichever direction', () => {
    const [trails] = networks(down('trail', [1, 2, 3]), down('trail', [4, 3, 2, 1]));
    expect(trails?.piecesAt('1,2').match(/M/g)).toHaveLength(1);
  });

  it('put roads over rivers', () => {
    expect(networks(down('road', [1, 2]), down('river', [1, 2])).map(({ kind }) => kind)).toEqual(['river', 'road']);
  });

  it('differ by more than colour', () => {
    const kinds = ['road', 'river', 'trail', 'border', 'canyon', 'ley', 'ferry'];
    const looks = networks(...kinds.map((kind) => down(kind, [1, 2]))).map(({ strokes }) =>
      strokes.map(({ dashes }) => dashes ?? 'solid').join(),
    );
    expect(new Set(looks).size).toBe(kinds.length);
  });
});
