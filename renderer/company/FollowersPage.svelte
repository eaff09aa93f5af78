<script lang="ts">
  import Handshake from '@lucide/svelte/icons/handshake';
  import Plus from '@lucide/svelte/icons/plus';
  import { PRESENCE_NAMES } from '../../shared/company.ts';
  import type { FollowerView } from '../../shared/views/company.ts';
  import { capitalised } from '../../shared/words.ts';
  import { live } from '../backend/live.svelte.ts';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import ListAndDetail from '../ui/ListAndDetail.svelte';
  import ListItem from '../ui/ListItem.svelte';
  import FollowerCard from './FollowerCard.svelte';
  import HireDialog from './HireDialog.svelte';

  const { books } = useScreens();
  const hired = live('follower.list', () => ({}));
  const followers = $derived(hired.value?.followers ?? []);
  const chosen = $derived(followers.find(({ id }) => id === books.chosen) ?? followers[0]);
  let hiring = $state<'follower' | 'mount' | null>(null);

  function detailOf({ job, carries, presence, pay }: FollowerView): string {
    const standing = presence === 'present' ? pay : presence ? PRESENCE_NAMES[presence] : 'No longer serving';
    return [capitalised(job) || (carries > 0 ? 'Mount' : 'Follower'), standing].filter(Boolean).join(' · ');
  }
</script>

<ListAndDetail label="Followers and mounts">
  {#snippet header()}
    <div class="row">
      <Button icon={Handshake} onclick={() => (hiring = 'follower')}>Hire…</Button>
      <Button icon={Plus} onclick={() => (hiring = 'mount')}>Add a mount…</Button>
    </div>
    {#if hired.value?.riding}<p class="aside">{hired.value.riding.text}</p>{/if}
  {/snippet}
  {#snippet list()}
    <ul>
      {#each followers as follower (follower.id)}
        <ListItem
          name={follower.name}
          detail={detailOf(follower)}
          figure={follower.arrears && 'Unpaid'}
          chosen={follower.id === chosen?.id}
          onclick={() => (books.chosen = follower.id)}
        />
      {/each}
    </ul>
  {/snippet}
  {#if chosen}
    {#key chosen.id}<FollowerCard follower={chosen} />{/key}
  {:else if hired.value}
    <Empty
      icon={Handshake}
      title="No followers or mounts"
      text="Hire a guide, a porter or a guard, and the clock pays their wage. With a seat for everyone, mounts speed the party up."
    >
      <Button look="primary" onclick={() => (hiring = 'follower')}>Hire a follower</Button>
    </Empty>
  {/if}
</ListAndDetail>

{#if hiring}
  <HireDialog mount={hiring === 'mount'} onhired={(id) => (books.chosen = id)} onclose={() => (hiring = null)} />
{/if}
