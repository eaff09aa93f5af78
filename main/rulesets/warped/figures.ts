import type { Character } from '../../../shared/character.ts';
import type { BodyPart, Display } from '../../../shared/display.ts';
import type { Values } from '../../../shared/ruleset.ts';
import { ALL_OVER, formOf, locationsOf, type Form } from './bodies.ts';
import { woundsOf } from './wounds.ts';

type Shape = [label: string, x: number, y: number, rx: number, ry: number, angle?: number];

/** Facing the reader, so its right is on the left. */
const HUMAN: Shape[] = [
  ['right calf', 41, 88, 5, 11, 3],
  ['left calf', 59, 88, 5, 11, -3],
  ['right thigh', 42.5, 68, 6.5, 12, 5],
  ['left thigh', 57.5, 68, 6.5, 12, -5],
  ['right arm', 29, 42, 5.5, 18, 24],
  ['left arm', 71, 42, 5.5, 18, -24],
  ['abdomen', 50, 50, 11.5, 9],
  ['chest', 50, 34, 14.5, 10.5],
  ['face or neck', 50, 19, 6, 6],
  ['head', 50, 8.5, 8, 7.5],
];

/** From its right side. The far legs are drawn first, so that the body stands before them. */
const QUADRUPED: Shape[] = [
  ['left thigh', 37, 70, 6, 19, -6],
  ['left leg', 68, 71, 5, 19, -12],
  ['torso', 45, 48, 28, 13.5],
  ['right thigh', 22, 69, 7, 21, 10],
  ['right leg', 56, 73, 5, 18, 3],
  ['neck', 72, 34, 7, 13, 35],
  ['head', 80, 20, 9.5, 8.5],
  ['face', 92, 26, 7.5, 5.5, 25],
];

const FIGURES: Record<Form, Shape[]> = {
  human: HUMAN,
  angelic: [['right wing', 21, 19, 21, 8, 35], ['left wing', 79, 19, 21, 8, -35], ...HUMAN],
  quadruped: [['tail', 11, 37, 12, 3.5, 45], ...QUADRUPED],
  draconic: [
    ['tail', 11, 35, 16, 4.5, 52],
    ['left wing', 53, 21, 8, 19, 8],
    ['right wing', 35, 21, 9, 21, -25],
    ...QUADRUPED,
  ],
  avian: [
    ['tail', 50, 82, 7.5, 15],
    ['right leg', 36, 76, 4.5, 12, 22],
    ['left leg', 64, 76, 4.5, 12, -22],
    ['right wing', 22, 36, 22, 10.5, 22],
    ['left wing', 78, 36, 22, 10.5, -22],
    ['torso', 50, 49, 12, 21],
    ['head', 50, 21, 8, 9],
  ],
};

/** Free corners of every figure, for locations that the GM has made up. */
const MARGIN = [
  [7, 94],
  [93, 94],
  [93, 82],
  [7, 82],
  [93, 70],
  [7, 70],
] as const;

/** The character's body form, with each wound marked by its points. */
export function bodyDisplay(character: Character, options: Values, label: string): Display {
  const form = formOf(character);
  const wounds = woundsOf(character, options);
  const drawn = FIGURES[form];
  const places = new Set([...wounds.map(({ location }) => location), ...locationsOf([form], options)]);
  const aside = [...places]
    .filter((place) => !drawn.some(([part]) => part === place))
    .sort((a, b) => Number(b === ALL_OVER) - Number(a === ALL_OVER))
    .flatMap((place, at): Shape[] => (MARGIN[at] ? [[place, ...MARGIN[at], 6.5, 5.5]] : []));
  const parts = [...drawn, ...aside].map(([part, x, y, rx, ry, angle]): BodyPart => {
    const marks = wounds.filter(({ location }) => location === part).map(({ points }) => String(points));
    return { label: part, x, y, rx, ry, ...(angle && { angle }), marks };
  });
  return { kind: 'body', label, parts };
}
