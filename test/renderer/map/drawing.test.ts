import { describe, expect, it } from 'vitest';
import { placeLabels } from '../../../renderer/map/labels.ts';
import { networksOf } from '../../../renderer/map/lines.ts';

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

  it('are left out where no place is free', () => {
    expect(placeLabels([label('Eel Market', 150, 150)], { ...setting, keepClear: [setting.within] })).toEqual([]);
  });

  it('stay within the map at its edge', () => {
    expect(placeLabels([label('Eel Market', 5, 150)], setting)[0]?.x).toBeGreaterThan(25);
  });
});

describe('paths', () => {
  const down = (kind: string, rows: number[]) => ({ kind, label: '', cells: rows.map((row) => ({ col: 1, row })) });
  const networks = (...paths: ReturnType<typeof down>[]) =>
    networksOf({ grid: { shape: 'hex-flat', shift: 'even' }, naming: { style: 'digits' }, cells: [], paths });

  it('draw a stretch once, however many share it and in whichever direction', () => {
    const [trails] = networks(down('trail', [1, 2, 3]), down('trail', [4, 3, 2, 1]));
    expect(trails?.pieces.get('1,2')?.size).toBe(1);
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
