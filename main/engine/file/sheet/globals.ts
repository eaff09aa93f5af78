import type { Character } from '../../../../shared/character.ts';
import type { Field } from '../../../../shared/ruleset.ts';
import { partyOf, type Fighter } from '../../scene.ts';
import { actorIn } from '../formula/names.ts';
import { NUMBER, TEXT, type Env, type Global, type Shape, type Type } from '../formula/scope.ts';
import type { Value } from '../formula/values.ts';
import { removedFrom } from '../play/removed.ts';
import { storedValue, typeOfField } from './stored.ts';
import type { Person } from './things.ts';

/** The names that belong to no sheet. */

export function settingGlobal(field: Field, kind: 'option' | 'constant' | 'scene'): Global {
  const fixed = storedValue(field, field.default);
  const read = ({ options, scene }: Env): Value =>
    kind === 'constant' ? fixed : storedValue(field, (kind === 'scene' ? scene?.setting : options)?.[field.id]);
  const label = kind === 'constant' ? field.label.toLowerCase() : field.label;
  return { name: field.id, label, kind, type: typeOfField(field), field, inScene: kind === 'scene', read };
}

export function sceneGlobals(person: Shape): Global[] {
  const global = (name: string, label: string, type: Type, read: Global['read']): Global => ({
    name,
    label,
    kind: 'built-in',
    type,
    inScene: true,
    read,
  });
  const those = (name: string, label: string, test: (other: Fighter, env: Env) => boolean): Global =>
    global(name, label, { kind: 'list', shape: person }, (env) => {
      const group = (env.scene?.fighters ?? []).filter((other) => test(other, env));
      env.surveyed?.(name, group);
      return group.map(({ id }) => env.person(id));
    });
  const sideOf = (env: Env): string => ((actorIn(env) as Person).character as Character & { side: string }).side;
  return [
    global('self', 'The actor', { kind: 'thing', shape: person }, actorIn),
    those('side', 'allies', (other, env) => other.side === sideOf(env)),
    those('foes', 'foes', (other, env) => other.side !== sideOf(env)),
    those('party', 'the party', (other, { scene }) => scene !== null && partyOf(scene, other) !== null),
    those('everyone', 'everyone', () => true),
    global('fighting', 'in a fight', NUMBER, ({ scene }) => Number(Boolean(scene?.fight))),
    global('side_id', 'side', TEXT, sideOf),
    global('removed', 'fallen and taken out', NUMBER, (env) => removedFrom(env.scene, sideOf(env))),
    global('round', 'round', NUMBER, ({ scene }) => scene?.fight?.round ?? 0),
    global('day', 'day', NUMBER, ({ scene }) => scene?.day ?? 0),
    global('part', 'part of the day', TEXT, ({ scene }) => scene?.part ?? ''),
  ];
}
