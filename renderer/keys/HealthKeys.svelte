<script lang="ts">
  import type { CharacterView } from '../../shared/views/characters.ts';
  import { listed } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { lines, type LineOption } from './line.svelte.ts';
  import { peopleNamed, wordHealth } from './people.ts';
  import { offerCommands } from './registry.svelte.ts';
  import { amountAndName, amountAndWhom, eachNamed } from './typed.ts';

  /** `victim` and `patient` are whom a bare number is for. */
  type Props = { group: string; people: CharacterView[]; victim?: number; patient?: number };
  let { group, people, victim, patient }: Props = $props();
  const backend = useBackend();

  function optionsFor(command: 'roster.hurt' | 'roster.heal', typed: string, mustName = false): LineOption[] {
    const hurts = command === 'roster.hurt';
    const called = (name: string): CharacterView[] => peopleNamed(people, name, hurts ? victim : patient);
    // "goblin 4" is a slip for some goblin's name, and not 4 damage to the first.
    const isNumbered = (text: string): boolean =>
      /^\D+\d+$/.test(text.trim()) && called(text.replace(/\d+\s*$/, '')).some(({ name }) => /\d$/.test(name));
    const isName = (text: string): boolean =>
      called(text).length + eachNamed(text, called).length > 0 || isNumbered(text);
    const read = amountAndWhom(typed, isName);
    if (!read || (mustName && !read.name)) return [];
    const { amount, name } = read;
    const found = called(name);
    const optionFor = (who: string, aside: string, some: CharacterView[]): LineOption => ({
      label: hurts ? `${amount} damage to ${who}` : `Heal ${who} by ${amount}`,
      aside,
      run: () => backend.attempt(command, { ids: some.map(({ id }) => id), amount }),
    });
    const several = found.length > 0 ? [] : eachNamed(name, called);
    if (several.length > 0) return [optionFor(listed(several.map((one) => one.name)), '', several)];
    const each = found.map((one) => optionFor(one.name, wordHealth(one), [one]));
    const all = found.filter(({ out }) => !hurts || !out);
    if (all.length < 2) return each;
    return [...each, optionFor(`all ${all.length}`, listed(all.map((one) => one.name)), all)];
  }

  function ask(command: 'roster.hurt' | 'roster.heal', title: string): void {
    const likeliest = peopleNamed(people, '', command === 'roster.hurt' ? victim : patient)[0]?.name ?? '';
    lines.ask({
      title,
      placeholder: 'How much, and to whom',
      hint: (typed) =>
        amountAndName(typed)?.name
          ? 'Nobody here is called that.'
          : `Type a number or dice for ${likeliest}. For another, add the start of a name after it.`,
      options: (typed) => optionsFor(command, typed),
    });
  }

  const after =
    (verb: RegExp, command: 'roster.hurt' | 'roster.heal') =>
    (typed: string): LineOption[] =>
      verb.test(typed) ? optionsFor(command, typed.replace(verb, ''), true) : [];

  offerCommands(() =>
    people.length === 0
      ? []
      : [
          {
            group,
            label: 'Deal damage…',
            also: 'hurt wound hp',
            key: 'D',
            run: () => ask('roster.hurt', 'Damage'),
            reads: after(/^(?:damage|deal|hurt) /i, 'roster.hurt'),
          },
          {
            group,
            label: 'Heal…',
            also: 'cure restore hp',
            key: 'E',
            run: () => ask('roster.heal', 'Healing'),
            reads: after(/^heal /i, 'roster.heal'),
          },
        ],
  );
</script>
