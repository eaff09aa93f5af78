import type { Choice, Field, Values } from '../../../shared/ruleset.ts';
import { counted } from '../../../shared/words.ts';
import type { Ask } from '../../engine/ask.ts';
import type { Fighter, Scene } from '../../engine/scene.ts';
import { numberIn, textIn } from '../../engine/values.ts';
import { crawls, NOBODY, rangeFrom, zombiesOf, type Zombie } from './horde.ts';
import { wordPlace } from './moves.ts';
import { isZombie, out } from './sheet.ts';
import type { State } from './state.ts';

/** Whom an attack falls on, and how its pool is split. */

const NEAREST = 'nearest';

export function foesOf({ fighters, options }: Scene<State>, actor: Fighter): Fighter[] {
  return fighters.filter((other) => other.side !== actor.side && out(other, options) === null);
}

/** The most pressing first: the nearest, then those that are biting, on their feet, and the most wounded. */
export function threatsTo(scene: Scene<State>, actor: Fighter, horde: Fighter): Zombie[] {
  return zombiesOf(scene, horde).sort(
    (a, b) =>
      rangeFrom(actor, a) - rangeFrom(actor, b) ||
      Number(a.down) - Number(b.down) ||
      Number(a.prey === NOBODY) - Number(b.prey === NOBODY) ||
      Number(crawls(a)) - Number(crawls(b)) ||
      b.wounds - a.wounds,
  );
}

/** The living are wherever the GM says, so they are always within reach. */
export function canReach(scene: Scene<State>, actor: Fighter, foe: Fighter, fits: (range: number) => boolean): boolean {
  return !isZombie(foe) || zombiesOf(scene, foe).some((zombie) => fits(rangeFrom(actor, zombie)));
}

export function foesInReachFirst(scene: Scene<State>, actor: Fighter, fits: (range: number) => boolean): Fighter[] {
  const near = (foe: Fighter): number => Number(canReach(scene, actor, foe, fits));
  return foesOf(scene, actor).sort((a, b) => near(b) - near(a));
}

/** Zombies that are described alike are alike, so the description serves to pick one. */
function describe(scene: Scene<State>, zombie: Zombie): string {
  const hurt = crawls(zombie) ? 'crawling' : zombie.wounds > 0 && counted(zombie.wounds, 'wound');
  return [`${zombie.name} ${wordPlace(scene, zombie)}`, hurt, zombie.down && 'down'].filter(Boolean).join(', ');
}

function marksFor(scene: Scene<State>, actor: Fighter): Choice[] {
  const zombies = foesOf(scene, actor).flatMap((foe) => threatsTo(scene, actor, foe));
  return [...new Set(zombies.map((zombie) => describe(scene, zombie)))].map((id) => ({ id, label: id }));
}

export function attackInputs(scene: Scene<State>, actor: Fighter): Field[] {
  const aim: Field = {
    id: 'aim',
    label: 'Aim at',
    kind: 'choice',
    default: NEAREST,
    // Describing a horde is slow, and a simulated fighter reads only the default.
    get options(): Choice[] {
      return [{ id: NEAREST, label: 'The nearest in range' }, ...marksFor(scene, actor)];
    },
  };
  return [
    ...(foesOf(scene, actor).some((foe) => zombiesOf(scene, foe).length > 0) ? [aim] : []),
    {
      id: 'attacks',
      label: 'Attacks',
      hint: 'The pool is split among them.',
      kind: 'number',
      default: 1,
      min: 1,
      max: 20,
    },
    { id: 'uneven', label: 'Split unevenly', kind: 'flag', default: false },
  ];
}

/** Picks the zombie for each attack in turn: at the place that was aimed at while any is left there, then the nearest. */
export function aimer(
  start: Scene<State>,
  actor: Fighter,
  horde: Fighter,
  inputs: Values,
): (scene: Scene<State>, fits: (range: number) => boolean) => Zombie | undefined {
  const aim = textIn(inputs, 'aim');
  const first = aim === NEAREST ? undefined : zombiesOf(start, horde).find((zombie) => describe(start, zombie) === aim);
  let opening = true;
  let waived: number | undefined;
  return (scene, fits) => {
    const now = scene.fighters.find(({ id }) => id === horde.id) ?? horde;
    const zombies = threatsTo(scene, actor, now);
    const inRange = zombies.filter((zombie) => fits(rangeFrom(actor, zombie)) || rangeFrom(actor, zombie) === waived);
    const beside = inRange.filter(({ range, prey }) => range === first?.range && prey === first.prey);
    const picked =
      opening && first ? first : (beside.find(({ name }) => name === first?.name) ?? beside[0] ?? inRange[0]);
    // Only the first attack insists on a zombie out of range, so that the GM is told why it cannot be made.
    // If they allow it, the rest of the pool may follow it to that range.
    const mark = picked ?? (opening ? zombies[0] : undefined);
    if (opening && mark && !fits(rangeFrom(actor, mark))) waived = rangeFrom(actor, mark);
    opening = false;
    return mark;
  };
}

export function wordZombie({ name }: Zombie): string {
  return `${/^[aeiou]/i.test(name) ? 'an' : 'a'} ${name}`;
}

/** The dice of each attack. `most` is how many attacks the rules allow. */
export function splitPool(ask: Ask, actor: Fighter, dice: number, most: number, inputs: Values): number[] {
  const attacks = numberIn(inputs, 'attacks');
  if (attacks > most) ask.forbid(`${actor.name} can split this pool into at most ${counted(most, 'attack')}.`);
  if (attacks > Math.max(1, dice)) ask.forbid(`${counted(dice, 'die', 'dice')} cannot make ${attacks} attacks.`);
  const even = Array.from({ length: attacks }, (_unused, at) =>
    Math.max(Math.ceil((dice - at) / attacks), Math.sign(dice)),
  );
  if (inputs.uneven !== true || attacks < 2 || attacks >= dice) return even;

  const sharesIn = (values: Values): number[] => even.map((_share, at) => numberIn(values, `dice${at + 1}`));
  const filled = ask.fill('split', {
    label: `How does ${actor.name} split ${dice} dice?`,
    fields: even.map((share, at) => ({
      id: `dice${at + 1}`,
      label: `Attack ${at + 1}`,
      kind: 'number',
      default: share,
      min: 1,
    })),
    fault(values) {
      const sum = sharesIn(values).reduce((all, share) => all + share, 0);
      return sum === dice ? null : `Those come to ${sum} dice, and the pool has ${dice}.`;
    },
  });
  return sharesIn(filled);
}
