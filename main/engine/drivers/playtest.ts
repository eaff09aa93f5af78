import { resumeGenerator, rollDice, seededGenerator, type FaceSource } from '../../dice/index.ts';
import type { Values } from '../../../shared/ruleset.ts';
import type { ChoiceRequest, Driver, FormRequest } from '../ask.ts';
import { parsed } from './parsed.ts';
import { PlayDriver } from './play.ts';
import { unattended } from './unattended.ts';

/** Answers by a side's tactics. Null leaves a question at its default. */
export type Deciding = {
  choose(name: string, request: ChoiceRequest): string | null;
  fill(name: string, request: FormRequest): Values | null;
};

/** A fight's dice follow from these two numbers alone, so that any thread can play it, and it can be played again. */
export function diceOfFight(seed: number, index: number): FaceSource {
  const [run, fight] = [seededGenerator(seed).state(), seededGenerator(index).state()];
  // Word is not added to like word, or seed 1's second fight would be seed 2's first.
  return resumeGenerator(run.map((word, at) => (word + (fight[(at + 1) % fight.length] ?? 0)) | 0)).face;
}

const nameIn = (key: string): string => key.replace(/^(?:\w+(?:#\d+)?\/)+|#\d+$/g, '');

/** With a log or without, it draws the same faces. */
export function playtestDriver(face: FaceSource, deciding: Deciding, logged: boolean): Driver {
  const plain = unattended((request) => request.read(rollDice(parsed(request.dice), face)));
  const shown = logged ? new PlayDriver({ face, realDice: null }) : null;
  return {
    ...plain,
    ...(shown && { roll: shown.roll.bind(shown) }),
    choose: (key, request) => ({ id: deciding.choose(nameIn(key), request) ?? request.default }),
    fill: (key, request) => deciding.fill(nameIn(key), request) ?? plain.fill(key, request),
  };
}
