<script lang="ts">
  import Coins from '@lucide/svelte/icons/coins';
  import Contact from '@lucide/svelte/icons/contact';
  import Dices from '@lucide/svelte/icons/dices';
  import UserMinus from '@lucide/svelte/icons/user-minus';
  import type { Terms } from '../../shared/company.ts';
  import type { FollowerView } from '../../shared/views/company.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Button from '../ui/Button.svelte';
  import PresencePicker from './PresencePicker.svelte';
  import TermsFields from './TermsFields.svelte';

  let { follower }: { follower: FollowerView } = $props();
  const backend = useBackend();
  const screens = useScreens();
  const { id, name, presence, pay, due, arrears, employer } = $derived(follower);
  let verdict = $state('');

  function change({ employerId, ...terms }: Partial<Terms>): unknown {
    return backend.run('follower.setTerms', { id, ...terms, employer: employerId });
  }

  async function testMorale(): Promise<void> {
    verdict = '';
    const result = await backend.run('follower.testMorale', { id });
    if (result) verdict = result.holds ? 'Their nerve holds.' : 'Their nerve breaks.';
  }
</script>

<article class="stack" aria-label={name}>
  <header class="row">
    <h2 class="grow">{name}</h2>
    {#if presence}<PresencePicker {id} {name} {presence} />{/if}
    <Button icon={Contact} onclick={() => screens.open({ kind: 'npc', id })}>Sheet</Button>
  </header>
  {#if arrears}
    <div class="arrears row">
      <Coins />
      <strong class="grow">{name} is owed {arrears}</strong>
      <Button small look="quiet" onclick={() => backend.run('follower.pay', { id, waived: true })}>Write off</Button>
      <Button small look="primary" onclick={() => backend.run('follower.pay', { id })}>Pay</Button>
    </div>
  {/if}
  {#if presence}
    <p>
      {#if due}{employer} pays {pay}. It next falls due {due}.{:else if pay}No wage runs while {name} is {presence}.{:else}Serves
        {employer} for no wage.{/if}
    </p>
    <TermsFields terms={follower} onchange={change} />
    <footer class="row">
      <Button icon={Dices} onclick={testMorale}>Test morale</Button>
      <span class="grow" role="status">{verdict}</span>
      <Button icon={UserMinus} onclick={() => backend.run('follower.dismiss', { id })}>Dismiss</Button>
    </footer>
  {:else}
    <p class="aside">No longer a follower, and listed until the debt is settled.</p>
  {/if}
</article>

<style>
  article {
    gap: var(--gap-l);
    max-width: 44rem;
    padding: var(--gap-l) var(--gap-xl);
  }

  .arrears {
    padding: var(--gap-s) var(--gap-m);
    border-radius: var(--radius);
    background: var(--harm-wash);
  }

  footer {
    gap: var(--gap-m);
    padding-top: var(--gap-l);
    border-top: 1px solid var(--rule);
  }
</style>
