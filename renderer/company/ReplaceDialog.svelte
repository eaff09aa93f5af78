<script lang="ts">
  import { isGoneForGood } from '../../shared/company.ts';
  import type { MemberView } from '../../shared/views/company.ts';
  import type { CharacterName } from '../../shared/views/creatures.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import NewCharacterDialog from '../characters/NewCharacterDialog.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Labelled from '../ui/Labelled.svelte';
  import Problem from '../ui/Problem.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { Submission } from '../ui/submission.svelte.ts';

  type Props = { member: MemberView; everyone: CharacterName[]; onclose: () => void };
  let { member, everyone, onclose }: Props = $props();
  const backend = useBackend();
  const FATES = [
    { id: 'dead', label: 'Has died' },
    { id: 'retired', label: 'Retires' },
  ] as const;
  const HEIRS = [
    { role: 'npc', label: 'NPCs and followers' },
    { role: 'pc', label: 'Player characters' },
  ];

  let fate = $state<'dead' | 'retired'>('dead');
  let inherits = $state(true);
  let heir = $state<number | null>(null);
  let creating = $state(false);
  const submission = new Submission();
  const replaces = $derived({ id: member.id, fate, inherits });

  async function replace(): Promise<void> {
    creating = heir === null;
    if (heir === null) return;
    const input = { heir, replaces };
    await submission.send(() => backend.attempt('character.replace', input), onclose);
  }
</script>

{#if creating}
  <NewCharacterDialog role="pc" {everyone} {replaces} oncreated={() => undefined} {onclose} />
{:else}
  <Dialog title="Replace {member.name}" width="28rem" {onclose}>
    <div class="stack">
      {#if !isGoneForGood(member.presence)}
        <div class="row">
          <span class="name">{member.name}</span>
          <Segmented
            label="What became of {member.name}"
            value={fate}
            options={[...FATES]}
            onchange={(id) => (fate = id)}
          />
        </div>
      {/if}
      <Labelled label="Their place goes to">
        <select data-first bind:value={heir}>
          <option value={null}>A new character</option>
          {#each HEIRS as { role, label } (role)}
            <optgroup {label}>
              {#each everyone.filter((one) => one.role === role && one.id !== member.id) as { id, name } (id)}
                <option value={id}>{name}</option>
              {/each}
            </optgroup>
          {/each}
        </select>
      </Labelled>
      <label class="row">
        <input type="checkbox" bind:checked={inherits} /> Inherits {member.name}’s coins and gear
      </label>
      {#if submission.problem}<Problem text={submission.problem} />{/if}
    </div>
    {#snippet footer()}
      <Button onclick={onclose}>Cancel</Button>
      <Button look="primary" onclick={replace}>{heir === null ? 'Make the character…' : 'Replace'}</Button>
    {/snippet}
  </Dialog>
{/if}
