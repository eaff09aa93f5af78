<script lang="ts">
  import { isSameHolder, type Holder } from '../../shared/things.ts';
  import { live } from '../backend/live.svelte.ts';

  type Props = {
    label: string;
    value: Holder | null;
    onchange: (holder: Holder | null) => unknown;
    /** The words for null. Without them, null cannot be picked. */
    outside?: string;
    kinds?: Holder['kind'][];
    except?: Holder;
  };
  let { label, value, onchange, outside, kinds, except }: Props = $props();
  const holders = live('things.holders', () => ({}));
  const offered = $derived(
    (holders.value ?? []).filter(
      ({ holder }) => (kinds?.includes(holder.kind) ?? true) && !isSameHolder(holder, except ?? null),
    ),
  );
  const keyOf = (holder: Holder | null): string => (holder ? `${holder.kind} ${holder.id}` : '');

  function pick(key: string): void {
    onchange(offered.find(({ holder }) => keyOf(holder) === key)?.holder ?? null);
  }
</script>

<select aria-label={label} value={keyOf(value)} onchange={(event) => pick(event.currentTarget.value)}>
  {#if outside !== undefined || value === null}
    <option value="" disabled={outside === undefined}>{outside ?? 'Choose…'}</option>
  {/if}
  {#each Map.groupBy(offered, ({ group }) => group) as [group, members] (group)}
    <optgroup label={group}>
      {#each members as { holder, name } (keyOf(holder))}<option value={keyOf(holder)}>{name}</option>{/each}
    </optgroup>
  {/each}
</select>
