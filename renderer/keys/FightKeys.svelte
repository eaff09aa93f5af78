<script lang="ts">
  import type { FighterView, FightView } from '../../shared/views/run.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { shortcutsIn } from '../displays/shortcuts.ts';
  import HealthKeys from './HealthKeys.svelte';
  import { askWhoJoins } from './joining.svelte.ts';
  import { askWho } from './people.ts';
  import { offerCommands } from './registry.svelte.ts';

  type Props = {
    fight: FightView;
    actor: FighterView | undefined;
    target: number | null;
    /** Null gives the turn back to whoever has it. */
    onpick: (id: number | null) => void;
    onsheet: (id: number) => void;
    onmuster: () => void;
  };
  let { fight, actor, target, onpick, onsheet, onmuster }: Props = $props();
  const backend = useBackend();
  const group = 'Fight';

  const victim = $derived.by(() => {
    const foes = fight.fighters.filter(({ side, out }) => side !== actor?.side && !out).map(({ id }) => id);
    const inReach = actor?.offers.find(({ attacks }) => attacks)?.targets?.[0];
    return foes.find((id) => id === target) ?? inReach ?? foes[0];
  });
  const patient = $derived(fight.fighters.find(({ id, side }) => id === target && side === actor?.side) ?? actor);

  offerCommands(() => [
    {
      group,
      label: 'Next turn',
      also: 'pass skip initiative',
      key: 'N',
      run: () => backend.run('roster.nextTurn', {}),
    },
    {
      group,
      label: 'Bring in, by name…',
      also: 'add join monsters',
      key: 'F',
      run: () => askWhoJoins(backend, 'Bring in'),
    },
    { group, label: 'Bring in, on any side…', key: 'Shift+F', run: onmuster },
    { group, label: 'Let another act…', key: 'Q', run: () => askWho('Who acts', () => fight.fighters, onpick) },
    {
      group,
      label: 'Open a sheet…',
      key: 'S',
      run: () => askWho('Whose sheet', () => fight.fighters, onsheet, actor?.id),
    },
    ...(actor && actor.id !== fight.acting[0]
      ? [{ group, label: 'Back to whoever is to act', key: 'Escape', run: () => onpick(null) }]
      : []),
    ...shortcutsIn(fight.displays).map(({ label, hint, ...move }) => ({
      group,
      label,
      also: hint,
      run: () => backend.run('character.act', move),
    })),
  ]);
</script>

<HealthKeys {group} people={fight.fighters} {victim} patient={patient?.id} />
