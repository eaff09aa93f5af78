import { expect, it } from 'vitest';
import { mergedShapes } from '../../renderer/ui/icon-shapes.ts';

it('joins paths, each of which starts where it did', () => {
  const shapes = ['M1 2h3', 'm13 19 6-6'].map((d) => ['path', { d }]);
  expect(mergedShapes(shapes)).toEqual([['path', { d: 'M1 2h3M0 0m13 19 6-6' }]]);
});

it('draws a circle as two halves', () => {
  expect(mergedShapes([['circle', { cx: '12', cy: '5', r: '2' }]])).toEqual([
    ['path', { d: 'M10 5a2 2 0 0 0 4 0a2 2 0 0 0 -4 0z' }],
  ]);
});

it('leaves other shapes, and filled ones, as they are', () => {
  const shapes = [
    ['rect', { x: '3', y: '3', width: '18', height: '18' }],
    ['circle', { cx: '7', cy: '7', r: '.5', fill: 'currentColor' }],
  ];
  expect(mergedShapes(shapes)).toEqual(shapes);
});
