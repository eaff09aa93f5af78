<script lang="ts">
  import Armchair from '@lucide/svelte/icons/armchair';
  import MapPin from '@lucide/svelte/icons/map-pin';
  import Moon from '@lucide/svelte/icons/moon';
  import Skull from '@lucide/svelte/icons/skull';
  import UserCheck from '@lucide/svelte/icons/user-check';
  import type { MemberView } from '../../shared/views/company.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';
  import TextInput from '../ui/TextInput.svelte';
  import PresencePicker from './PresencePicker.svelte';

  type Props = { member: MemberView; isSplit: boolean; onreplace: () => void };
  let { member, isSplit, onreplace }: Props = $props();
  const backend = useBackend();
  const ICONS = { present: UserCheck, away: Moon, left: MapPin, retired: Armchair, dead: Skull };
  const { id, name, presence, leftAt, kind } = $derived(member);
  const Icon = $derived(ICONS[presence]);
  const facts = $derived([
    member.detail,
    presence !== 'dead' && member.out,
    isSplit && presence === 'present' && member.partyName,
    presence === 'left' && (leftAt ? `Waits at ${leftAt.title}` : 'Their cell is no longer on a map'),
  ]);
</script>

<li class={['row', { absent: presence !== 'present' }]}>
  <Icon />
  <span class="grow">
    <span class="name">{name}</span> <span class="aside">{facts.filter(Boolean).join(' · ')}</span>
  </span>
  {#if presence === 'left'}
    <span class="cell">
      <TextInput
        label="Cell where {name} waits"
        placeholder="Cell"
        value={leftAt?.name ?? ''}
        oncommit={(at) => backend.run('character.setPresence', { character: id, presence, at })}
      />
    </span>
  {/if}
  <PresencePicker {id} {name} {presence} />
  <span class="end">
    {#if kind === 'character'}
      <Button look="quiet" small aria-label="Replace {name}" onclick={onreplace}>Replace…</Button>
    {/if}
  </span>
</li>

<style>
  li {
    gap: var(--gap-m);
    padding: var(--gap-s) 0;
    border-bottom: 1px solid var(--rule);
  }

  li > :global(svg) {
    color: var(--accent);
  }

  .absent .name,
  .absent > :global(svg) {
    color: var(--ink-faint);
  }

  .name {
    margin-right: var(--gap-s);
  }

  .cell :global(input) {
    width: 4.5rem;
  }

  .end {
    flex: none;
    width: 5rem;
  }
</style>
