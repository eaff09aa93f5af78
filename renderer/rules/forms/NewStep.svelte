<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Path } from '../../../shared/rulefile/findings.ts';
  import Button from '../../ui/Button.svelte';
  import { useForm } from './form.svelte.ts';
  import Line from './Line.svelte';
  import { offersAt, suggestAt } from './offers.ts';
  import { meant } from './suggest.ts';
  import { askedKey, freshStep, type StepOffer } from './verbs.ts';

  /** A step that waits for what it cannot do without. Until then the file does not have it, and so has no mistake. */
  type Props = { path: Path; offer: StepOffer; onadd: (step: object) => void; oncancel: () => void };
  let { path, offer, onadd, oncancel }: Props = $props();
  const form = useForm();
  const key = $derived(askedKey(offer.verb));
  const place = $derived([...path, key]);
  const offers = $derived(offersAt(form, place, key));
</script>

<div class="row">
  <b>{offer.opens}</b>
  <div class="grow">
    <Line
      value=""
      label={offer.opens}
      placeholder={offer.asks}
      whole={offers !== undefined}
      suggest={suggestAt(form, place, key)}
      oncommit={(typed) => onadd(freshStep(offer, meant(offers ?? [], typed)))}
    />
  </div>
  <Button
    look="quiet"
    small
    icon={X}
    label="Drop this step"
    onmousedown={(event) => event.preventDefault()}
    onclick={oncancel}
  />
</div>
{#if offer.among && offers?.length === 0}
  <p class="aside">There is none to pick yet. Add one under {offer.among}.</p>
{/if}

<style>
  p {
    margin-top: var(--gap-xs);
  }

  b {
    font: 700 0.975rem / 1.3 var(--serif);
    white-space: nowrap;
  }
</style>
