<script lang="ts">
  import { defaultsOf, type Values } from '../../shared/ruleset.ts';
  import type { ActionOffer, CharacterView } from '../../shared/views/characters.ts';
  import ActionKeys from '../keys/ActionKeys.svelte';
  import RulingsAtHand from '../rulings/RulingsAtHand.svelte';
  import Button from '../ui/Button.svelte';
  import FieldSet from '../ui/FieldSet.svelte';
  import { keepInView } from '../ui/in-view.ts';
  import Labelled from '../ui/Labelled.svelte';
  import LongOptions from '../ui/LongOptions.svelte';
  import Problem from '../ui/Problem.svelte';
  import Chances from './Chances.svelte';

  type Move = { action: string; target?: number; inputs: Values };
  type Props = {
    offers: ActionOffer[];
    targets: CharacterView[];
    /** Whom the GM has in mind. An action that cannot be aimed at them takes its likeliest target instead. */
    target?: number | null;
    chosenId?: string | null;
    /** The button's words, in place of the action and its target. */
    verb?: string;
    /** Whose chances to show, where the actor is in the campaign. */
    actor?: number;
    /** Run's own form, which the keys work. */
    hasKeys?: boolean;
    /** Gives undefined where the action was not taken. */
    onact: (move: Move) => unknown;
    /** Is told the move as the form stands, whenever that changes. */
    onfill?: (move: Move) => void;
  };
  let {
    offers,
    targets,
    target = $bindable(null),
    chosenId = $bindable(null),
    verb,
    actor,
    hasKeys = false,
    onact,
    onfill,
  }: Props = $props();
  const group = $props.id();

  /** A battle's worth would be drawn anew at every turn. */
  const FEW_TARGETS = 12;

  let holder = $state<HTMLElement>();
  let acting = $state(false);
  const common = $derived(offers.filter((other) => other.group === null));
  const rare = $derived(
    Map.groupBy(
      offers.filter((other) => other.group !== null),
      (other) => other.group ?? '',
    ),
  );
  const offer = $derived(offers.find(({ id }) => id === chosenId) ?? common[0] ?? offers[0]);
  const legal = $derived((offer?.targets ?? []).flatMap((id) => targets.find((other) => other.id === id) ?? []));
  const aimedAt = $derived(legal.find(({ id }) => id === target) ?? legal[0]);

  // What was filled in outlasts a reload, but not a change of form: another actor may lack the option picked.
  const form = $derived(JSON.stringify([offer?.id, offer?.inputs]));
  let filled = $state.raw<{ form: string; inputs: Values; target: number | null } | null>(null);
  const inputs = $derived.by((): Values => {
    const held = filled?.form === form ? filled : null;
    const values = held?.inputs ?? defaultsOf(offer?.inputs ?? []);
    // An action on several has ticks for its targets. Whoever was last picked on the roster replaces them.
    const several = offer?.inputs.find(({ id }) => id === 'targets');
    const isOffered = several?.kind === 'picks' && several.options.some(({ id }) => id === String(target));
    return isOffered && held?.target !== target ? { ...values, targets: [String(target)] } : values;
  });

  $effect(() => {
    if (offer) onfill?.({ action: offer.id, target: aimedAt?.id, inputs });
  });

  async function act(action: string): Promise<void> {
    if (acting) return;
    acting = true;
    try {
      // What was refused or cancelled stays filled in, to be mended.
      if ((await onact({ action, target: aimedAt?.id, inputs })) === undefined) return;
      filled = null;
      chosenId = null;
    } finally {
      acting = false;
    }
  }

  function focusOn(part: 'button' | 'inputs'): HTMLElement | null | undefined {
    const selector = part === 'button' ? '[data-acts]' : '.fields :is(input, select, button)';
    const control = holder?.querySelector<HTMLElement>(selector);
    control?.focus({ preventScroll: part === 'button' });
    if (control instanceof HTMLInputElement) control.select();
    return control;
  }

  function goTo(part: 'button' | 'inputs'): void {
    const control = focusOn(part);
    if (control) keepInView(control);
  }

  /** The box commits its text after this key, and puts back one that it refuses. */
  function actOnEnter({ key, repeat, isComposing, target: box }: KeyboardEvent): void {
    if (key !== 'Enter' || repeat || isComposing || !(box instanceof HTMLInputElement) || box.type !== 'text') return;
    if (box.closest('.list')) return;
    const typed = box.value;
    setTimeout(() => {
      if (!offer || box.value !== typed) return;
      // Out of the box, where the next key would be typed.
      if (hasKeys) focusOn('button');
      void act(offer.id);
    });
  }
</script>

{#if offer}
  {#if hasKeys}<ActionKeys
      {offers}
      {offer}
      {targets}
      {target}
      onchoose={(action, at) => ([chosenId, target] = [action, at])}
      onact={() => act(offer.id)}
      onfocus={goTo}
    />{/if}
  <div class="form stack" bind:this={holder}>
    {#if offers.length > 1}<div class="offers" role="radiogroup" aria-label="Action">
        {#each common as { id, label, blocked } (id)}
          <label class={{ blocked }} title={blocked}>
            <input
              class="covering"
              type="radio"
              name={group}
              checked={id === offer.id}
              onchange={() => (chosenId = id)}
            />
            {label}
          </label>
        {/each}
        {#if rare.size > 0}
          <select
            class={['more', { chosen: offer.group }]}
            aria-label="More actions"
            value={offer.group ? offer.id : ''}
            onchange={(event) => (chosenId = event.currentTarget.value)}
          >
            <option value="" disabled>More…</option>
            {#each rare as [heading, members] (heading)}
              <optgroup label={heading}>
                {#each members as { id, label } (id)}<option value={id}>{label}</option>{/each}
              </optgroup>
            {/each}
          </select>
        {/if}
      </div>{/if}

    {#if offer.text || offer.cost}
      <p>
        {offer.text}
        {#if offer.cost}<span class="cost"><span class="caption">Cost</span> {offer.cost}</span>{/if}
      </p>
    {/if}

    {#if aimedAt || offer.inputs.length > 0}
      <div class="inputs" role="presentation" onkeydown={actOnEnter}>
        {#if aimedAt}
          <div class="wide">
            <Labelled label="Target">
              <select value={aimedAt.id} onchange={(event) => (target = Number(event.currentTarget.value))}>
                <LongOptions
                  items={legal.map(({ id, name, out }) => ({ id, name: out ? `${name} (${out})` : name }))}
                  chosen={aimedAt.id}
                  short={FEW_TARGETS}
                />
              </select>
            </Labelled>
          </div>
        {/if}
        {#key offer.id}
          <FieldSet
            fields={offer.inputs}
            values={inputs}
            oncommit={(id, value) => (filled = { form, target, inputs: { ...inputs, [id]: value } })}
          />
        {/key}
      </div>
    {/if}

    {#if offer.blocked}<Problem mild text={offer.blocked} />{/if}

    <!-- Not `disabled`, which would drop the keyboard's focus at every action. -->
    <Button look="primary" data-acts aria-disabled={acting} onclick={() => act(offer.id)}>
      <span class="clip">
        <span class={{ phrase: !verb && aimedAt && offer.label.includes(' ') }}>{verb ?? offer.label}</span>
        {verb ? '' : aimedAt?.name}
      </span>
    </Button>

    {#if actor !== undefined}
      <Chances move={{ actor, action: offer.id, target: aimedAt?.id, inputs }} />
      <RulingsAtHand move={{ offer, inputs, actor: targets.find(({ id }) => id === actor), target: aimedAt }} />
    {/if}
  </div>
{/if}

<style>
  .form {
    gap: var(--gap-s);
  }

  .offers {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap-xs);
  }

  label {
    position: relative;
    padding: 0.2rem 0.55rem;
    border: 1px solid var(--rule-strong);
    border-radius: 1rem;
    color: var(--ink-soft);
    font-weight: 550;
  }

  label:hover {
    background: var(--hover);
  }

  .blocked {
    border-style: dashed;
    color: var(--ink-faint);
  }

  label:has(:checked),
  .more.chosen {
    border-color: var(--accent);
    background: var(--accent-wash);
    box-shadow: inset 0 0 0 1px var(--accent);
    color: var(--ink);
  }

  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }

  p {
    color: var(--ink-soft);
    font-size: var(--text-s);
  }

  /* “Give a potion: Wren”. */
  .phrase::after {
    content: ':' / '';
  }

  .cost {
    display: inline-block;
    color: var(--ink);
  }

  .inputs {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: var(--gap-s) var(--gap-m);
  }

  /* The first fields share the target's line. */
  .inputs > :global(.fields:not([aria-label])) {
    display: contents;
  }

  .inputs > :global(.fields) {
    width: 100%;
  }

  .more {
    min-height: 0;
    max-width: 100%;
    border-radius: 1rem;
    background: var(--page);
    color: var(--ink-soft);
    font-weight: 550;
    field-sizing: content;
  }

  .wide {
    flex: 1 1 7rem;
    min-width: 0;
  }
</style>
