<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import type { Field, Values } from '../../shared/ruleset.ts';
  import type { Coins } from '../../shared/things.ts';
  import { listed } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import CoinsInput from '../things/CoinsInput.svelte';
  import Button from '../ui/Button.svelte';
  import FieldSet from '../ui/FieldSet.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Problem from '../ui/Problem.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import TextInput from '../ui/TextInput.svelte';
  import Earners from './Earners.svelte';
  import Spread from './Spread.svelte';

  type Preset = 'takings' | 'purse' | 'none';
  const PRESETS: { id: Preset; label: string }[] = [
    { id: 'takings', label: 'The takings' },
    { id: 'purse', label: 'The whole purse' },
    { id: 'none', label: 'Nothing' },
  ];

  const backend = useBackend();
  let awards = $state.raw<Values>({});
  let divide = $state.raw<Preset | Coins>('takings');
  let without = $state.raw<number[]>([]);
  let isEnding = $state(false);
  const ending = live('session.ending', () => ({ awards, divide, without }));

  function toggle(id: number): void {
    without = without.includes(id) ? without.filter((other) => other !== id) : [...without, id];
    // A list has a row for each earner, and so no longer fits.
    awards = Object.fromEntries(Object.entries(awards).filter(([, value]) => !Array.isArray(value)));
  }

  async function end(fields: Field[]): Promise<void> {
    const asked = Object.entries(awards).filter(([id]) => fields.some((field) => field.id === id));
    // It stays set on success, so that a second click cannot end the next session too.
    isEnding = true;
    isEnding = (await backend.run('session.end', { awards: Object.fromEntries(asked), divide, without })) !== undefined;
  }

  function setCoins(coins: Coins): true | undefined {
    if (Object.values(coins).some((count) => count < 0)) return undefined;
    divide = coins;
    return true;
  }
</script>

<Loaded query={ending}>
  {#snippet children(view)}
    <Spread recapOf={view.session}>
      <section class="stack" aria-label="Experience">
        <h3>Experience</h3>
        <p>{view.method}</p>
        {#if view.defeated}<p class="aside">Defeated: {view.defeated}.</p>{/if}
        <FieldSet
          fields={view.fields}
          values={{ ...view.values, ...awards }}
          oncommit={(id, value) => (awards = { ...awards, [id]: value })}
        />
        {#if view.fault}<Problem text={view.fault} />{/if}
      </section>
      <section class="stack" aria-label="Treasure">
        <h3>Treasure</h3>
        <p>
          {view.gained ? `Gained this session: ${view.gained}.` : 'Nothing was gained this session.'}
          {view.pocketed && `Of that, ${view.pocketed} went straight to characters.`}
          {view.purse ? `The purse holds ${view.purse}.` : 'The purse is empty.'}
        </p>
        {#if view.purse}
          <div class="row wrap">
            <span class="caption">Divide</span>
            <Segmented
              label="What to divide"
              options={PRESETS}
              value={typeof divide === 'string' ? divide : ''}
              onchange={(id) => (divide = id || 'takings')}
            />
            <CoinsInput label="To divide" value={view.dividing} onchange={setCoins} />
          </div>
        {/if}
      </section>
      <section class="stack" aria-label="Who earns">
        <h3>Who earns</h3>
        <Earners earners={view.earners} isUnsettled={view.isUnsettled} ontoggle={toggle} />
        <p class="aside">
          {#if view.kept}The purse keeps {view.kept}.{/if}
          {#if view.absent.length > 0}Nothing goes to {listed(view.absent)}.{/if}
          {#if view.isUnsettled}Some awards are rolled or chosen as the session ends.{/if}
          {#if view.isFighting}A fight is still running: its foes count in the session in which it ends.{/if}
        </p>
        {#if ending.failure}<Problem text={ending.failure.message} />{/if}
      </section>
      {#snippet footer()}
        <TextInput
          class="grow"
          label="Session name"
          placeholder="Name this session"
          value={view.name}
          oncommit={(name) => backend.run('session.edit', { id: view.session, name })}
        />
        <Button look="primary" icon={Flag} disabled={isEnding} onclick={() => end(view.fields)}>
          End session {view.session}
        </Button>
      {/snippet}
    </Spread>
  {/snippet}
</Loaded>
