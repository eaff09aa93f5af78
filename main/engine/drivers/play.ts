import type { Answer, Answers, Question, RealDice } from '../../../shared/asking.ts';
import { facesOf, type Die } from '../../../shared/dice.ts';
import { Refusal } from '../../../shared/failure.ts';
import { defaultsOf, type Values } from '../../../shared/ruleset.ts';
import { counted, numeral } from '../../../shared/words.ts';
import { canTotal, describeDice, rollDice, type FaceSource, type Rolled } from '../../dice/index.ts';
import { total, type ChoiceRequest, type Driver, type FormRequest, type RollFacts, type RollRequest } from '../ask.ts';
import { checkedValues } from '../values.ts';
import { parsed } from './parsed.ts';

/** Unwinds a command that cannot go on without the GM. */
export class Unanswered extends Error {
  readonly question: Question;

  constructor(question: Question) {
    super(`Unanswered: ${question.key}`);
    this.question = question;
  }
}

export type PlaySetup = {
  /** The app's dice. */
  face: FaceSource;
  /** Whose rolls the GM types in. Null where nobody can be asked, and choices take their defaults. */
  realDice: RealDice | null;
  answers?: Answers;
  overruled?: Answers;
};

/** A roll may say how many creatures come, or how many dice follow. */
const MOST_COUNTED = 200;

type Fallen = Rolled & { by: 'app' | 'hand' };
type RollAnswer = Extract<Answer, { dice: string }>;

/** Play with the app's dice or with real ones. It keeps every answer, so that a command can be replayed. */
export class PlayDriver implements Driver {
  readonly answers: Answers = {};
  /** The keys that the rules came to: those that can be overruled. */
  readonly keys = new Set<string>();
  readonly #setup: PlaySetup;
  #typedAhead: number[] = [];

  constructor(setup: PlaySetup) {
    this.#setup = setup;
  }

  /** Faces for the next dice that have no answer, as a script gives them. */
  typeAhead(faces: number[]): void {
    this.#typedAhead = [...faces];
  }

  refuseUnusedFaces(): void {
    if (this.#typedAhead.length === 0) return;
    const unused = this.#typedAhead.map(numeral).join(', ');
    throw new Refusal('invalid', `More faces were given than dice were rolled: ${unused} left over.`, {
      field: 'faces',
    });
  }

  roll<Read>(key: string, request: RollRequest<Read>): { read: Read; facts: RollFacts } {
    this.keys.add(key);
    const first = this.#firstRoll(key, request);
    const given = this.#setup.overruled?.[key];
    const refaced = rollAnswer(given, request);
    const overruling = refaced
      ? this.#fromAnswer(refaced, request, () => refuseTooFew(request))
      : given?.kind === 'value' && countedAs(given.value, first, request);
    const fallen = overruling || first;
    const { reading, plain } = describeDice(parsed(request.dice));
    const facts = { shown: fallen.shown, total: fallen.total, by: fallen.by, totalIsEnough: request.read === total };
    return {
      read: request.read(fallen),
      facts: { ...facts, ...(!plain && { reading }), ...(overruling && { was: first.total }) },
    };
  }

  choose(key: string, request: ChoiceRequest): { id: string; was?: string } {
    this.keys.add(key);
    const offered = (answer: Answer | undefined): string | undefined =>
      request.options.find((option) => answer?.kind === 'choice' && option.id === answer.id)?.id;
    const given = offered(this.#setup.answers?.[key]);
    if (given === undefined && this.#setup.realDice !== null && request.options.length > 1) {
      throw new Unanswered({ kind: 'choice', key, ...request });
    }
    const id = given ?? request.default;
    this.answers[key] = { kind: 'choice', id };
    const overruling = offered(this.#setup.overruled?.[key]) ?? id;
    return overruling === id ? { id } : { id: overruling, was: id };
  }

  fill(key: string, request: FormRequest): Values {
    const { label, fields } = request;
    const answer = this.#setup.answers?.[key];
    // An answer with other fields is stale: overruling something earlier has changed the form.
    const fits =
      answer?.kind === 'form' && Object.keys(answer.values).every((id) => fields.some((field) => field.id === id));
    if (!fits && this.#setup.realDice !== null) throw new Unanswered({ kind: 'form', key, label, fields });
    const values = { ...defaultsOf(fields), ...(fits && checkedValues(fields, answer.values)) };
    const fault = request.fault?.(values);
    if (fault) throw new Refusal('invalid', fault);
    this.answers[key] = { kind: 'form', values };
    return values;
  }

  value(key: string, value: number): { value: number; was?: number } {
    this.keys.add(key);
    const overruling = this.#setup.overruled?.[key];
    return overruling?.kind === 'value' && overruling.value !== value
      ? { value: overruling.value, was: value }
      : { value };
  }

  allow(key: string, because: string): void {
    if (this.#setup.answers?.[key]?.kind === 'allow') this.answers[key] = { kind: 'allow' };
    else if (this.#setup.realDice === null) throw new Refusal('forbidden', because);
    else throw new Unanswered({ kind: 'forbidden', key, because });
  }

  #firstRoll(key: string, request: RollRequest<unknown>): Fallen {
    const given = this.#setup.answers?.[key];
    const answer = rollAnswer(given, request);
    const askFor = (next: Die, faces: number[]): never => {
      const { label, owner, dice, read } = request;
      const { reading } = describeDice(parsed(dice));
      const totalIsEnough = read === total;
      throw new Unanswered({ kind: 'roll', key, label, owner: owner.name, dice, reading, faces, next, totalIsEnough });
    };
    if (answer) {
      const fallen = this.#fromAnswer(answer, request, askFor);
      this.answers[key] = answer;
      return fallen;
    }

    const { realDice } = this.#setup;
    const { kind } = request.owner;
    const byHand =
      given?.kind !== 'app' && (realDice === 'all' ? kind !== 'app' : realDice === 'players' && kind === 'player');
    const lying = diceLyingFrom(given);
    let by: Fallen['by'] = this.#typedAhead.length > 0 ? 'hand' : 'app';
    const faces: number[] = [];
    const rolled = rollDice(parsed(request.dice), (die) => {
      const kept = lying.get(die)?.shift();
      if (kept !== undefined && given?.kind === 'faces') by = given.by;
      const typed = kept ?? this.#typedAhead.shift();
      if (typed === undefined && byHand) askFor(die, faces);
      const drawn = this.#setup.face(die);
      const face = typed === undefined ? drawn : checkedFace(die, typed);
      faces.push(face);
      return face;
    });
    this.answers[key] = { kind: 'faces', dice: request.dice, faces, by };
    return { ...rolled, by };
  }

  #fromAnswer(
    answer: RollAnswer,
    request: RollRequest<unknown>,
    lacking: (next: Die, faces: number[]) => never,
  ): Fallen {
    const dice = parsed(request.dice);
    if (answer.kind === 'total') {
      if (request.read !== total) throw new Refusal('invalid', `${request.label} needs each die's face, not a total.`);
      if (!canTotal(dice, answer.total)) {
        throw new Refusal('invalid', `${request.dice} cannot come to ${numeral(answer.total)}.`);
      }
      return { total: answer.total, faces: [], shown: [], by: 'hand' };
    }
    let used = 0;
    const rolled = rollDice(dice, (die) => {
      // The generator moves on as it did the first time, or a later roll would repeat this one.
      this.#setup.face(die);
      return checkedFace(die, answer.faces[used++] ?? lacking(die, answer.faces));
    });
    if (used < answer.faces.length) {
      throw new Refusal('invalid', `${request.dice} takes ${counted(used, 'face')} here, not ${answer.faces.length}.`);
    }
    return { ...rolled, by: answer.by };
  }
}

/** An answer to other dice is stale: overruling something earlier has changed what is rolled here. */
function rollAnswer(answer: Answer | undefined, { dice }: RollRequest<unknown>): RollAnswer | undefined {
  return (answer?.kind === 'faces' || answer?.kind === 'total') && answer.dice === dice ? answer : undefined;
}

/** Where more or fewer dice are now rolled, as when a critical hit is overruled, those that fell still lie there. */
function diceLyingFrom(stale: Answer | undefined): Map<Die, number[]> {
  const lying = new Map<Die, number[]>();
  if (stale?.kind !== 'faces') return lying;
  const left = [...stale.faces];
  try {
    rollDice(parsed(stale.dice), (die) => {
      const face = checkedFace(die, left.shift() ?? NaN);
      lying.set(die, [...(lying.get(die) ?? []), face]);
      return face;
    });
  } catch {
    // It was given only in part, and that part counts.
  }
  return lying;
}

/** The dice stay as they fell, and count for what the GM says, even where they could not have shown it. */
function countedAs(value: number, fallen: Fallen, { dice }: RollRequest<unknown>): Fallen | false {
  if ((value < 0 || value > MOST_COUNTED) && !canTotal(parsed(dice), value)) {
    throw new Refusal('invalid', `${dice} can count as 0 to ${MOST_COUNTED}, but not as ${numeral(value)}.`);
  }
  return value !== fallen.total && { ...fallen, total: value };
}

function refuseTooFew({ dice }: RollRequest<unknown>): never {
  throw new Refusal('invalid', `Those are too few faces for ${dice}.`);
}

function checkedFace(die: Die, face: number): number {
  const { lowest, highest } = facesOf(die);
  if (face >= lowest && face <= highest) return face;
  const message = `A d${die} has no face ${numeral(face)}: it shows ${numeral(lowest)} to ${highest}.`;
  throw new Refusal('invalid', message, { field: 'faces' });
}
