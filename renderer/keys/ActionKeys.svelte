<script lang="ts">
  import { tick } from 'svelte';
  import type { ActionOffer, CharacterView } from '../../shared/views/characters.ts';
  import { lines } from './line.svelte.ts';
  import { askWho } from './people.ts';
  import { offerCommands, type OfferedCommand } from './registry.svelte.ts';
  import { named } from './typed.ts';

  /** Works an action form from the keyboard. `offer` is the action chosen in it, and `target` whom the GM has in mind. */
  type Props = {
    offers: ActionOffer[];
    offer: ActionOffer;
    targets: CharacterView[];
    target: number | null;
    onchoose: (action: string, target: number | null) => void;
    onact: () => unknown;
    /** Puts the focus on the form's button, or in its first box. */
    onfocus: (part: 'button' | 'inputs') => void;
  };
  let { offers, offer, targets, target, onchoose, onact, onfocus }: Props = $props();
  const group = 'Actions';

  const DIGITS = 9;
  const attack = $derived(offer.attacks ? offer : offers.find(({ attacks }) => attacks));
  const aimOf = (action: ActionOffer): number | undefined =>
    action.targets?.find((id) => id === target) ?? action.targets?.[0];
  const reachOf = (action: ActionOffer): CharacterView[] => targets.filter(({ id }) => action.targets?.includes(id));

  /** The focus goes to the button, so that Enter takes the action and not whatever was last clicked. */
  function choose(action: string, at = target): void {
    onchoose(action, at);
    onfocus('button');
  }

  function strike(action: ActionOffer): void {
    if (!action.targets) return choose(action.id);
    // Taking the likeliest target leaves the next actor their own.
    const take = (id: number): unknown => (onchoose(action.id, id === aimOf(action) ? target : id), onact());
    askWho(action.label, () => reachOf(action), take, aimOf(action));
  }

  function aim(step: number): void {
    const reach = reachOf(offer);
    const at = reach.findIndex(({ id }) => id === aimOf(offer));
    choose(offer.id, reach.at((at + step) % reach.length)?.id);
  }

  function askWhich(): void {
    lines.ask({
      title: 'Action',
      placeholder: 'The start of its name',
      hint: 'No action is called that.',
      options: (typed) =>
        named(offers, typed, ({ label }) => label).map(({ id, label, blocked, text }) => ({
          label,
          aside: blocked ?? text,
          // Once the line has closed and given the focus back.
          run: () => void tick().then(() => choose(id)),
        })),
    });
  }

  offerCommands(() => {
    const commands: Omit<OfferedCommand, 'group'>[] = [];
    const common = offers.filter((other) => other.group === null).slice(0, DIGITS);
    if (attack) commands.push({ label: `${attack.label}: say whom…`, key: 'A', run: () => strike(attack) });
    for (const other of offers) {
      const key = common.includes(other) ? String(common.indexOf(other) + 1) : undefined;
      commands.push({ label: `Choose “${other.label}”`, key, run: () => choose(other.id) });
    }
    commands.push({ label: 'Choose any action…', key: 'O', run: askWhich });
    if (offer.targets) {
      commands.push(
        { label: 'Previous target', key: 'ArrowUp', repeats: true, run: () => aim(-1) },
        { label: 'Next target', key: 'ArrowDown', repeats: true, run: () => aim(1) },
      );
    }
    if (offer.inputs.length > 0) commands.push({ label: 'Fill in the action', key: 'I', run: () => onfocus('inputs') });
    commands.push({ label: 'Take the chosen action', key: 'Enter', run: onact });
    return commands.map((command) => ({ group, ...command }));
  });
</script>
