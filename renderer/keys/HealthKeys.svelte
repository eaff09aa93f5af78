<script lang="ts">
  import type { CharacterView } from '../../shared/views/characters.ts';
  import { listed } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { lines, type LineOption } from './line.svelte.ts';
  import { peopleNamed, wordHealth } from './people.ts';
  import { offerCommands } from './registry.svelte.ts';
  import { amountAndName } from './typed.ts';

  /** `victim` and `patient` are whom a bare number is for. */
  type Props = { group: string; people: CharacterView[]; victim?: number; patient?: number };
  let { group, people, victim, patient }: Props = $props();
  const backend = useBackend();

  function optionsFor(command: 'roster.hurt' | 'roster.heal', typed: string): LineOption[] {
    const read = amountAndName(typed);
    if (!read) return [];
    const { amount, name } = read;
    const hurts = command === 'roster.hurt';
    const found = peopleNamed(people, name.replace(/^to\s+/i, ''), hurts ? victim : patient);
    const optionFor = (who: string, aside: string, some: CharacterView[]): LineOption => ({
      label: hurts ? `${amount} damage to ${who}` : `Heal ${who} by ${amount}`,
      aside,
      run: () => backend.attempt(command, { ids: some.map(({ id }) => id), amount }),
    });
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
      hint: `Type a number or dice for ${likeliest}. For another, add the start of a name after it.`,
      options: (typed) => optionsFor(command, typed),
    });
  }

  offerCommands(() =>
    people.length === 0
      ? []
      : [
          { group, label: 'Deal damage…', also: 'hurt wound hp', key: 'D', run: () => ask('roster.hurt', 'Damage') },
          { group, label: 'Heal…', also: 'cure restore hp', key: 'E', run: () => ask('roster.heal', 'Healing') },
        ],
  );
</script>
