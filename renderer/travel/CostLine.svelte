<script lang="ts">
  import type { Snippet } from 'svelte';
  import { capitalised, duration } from '../../shared/words.ts';
  import OptionalNumber from './OptionalNumber.svelte';

  /** `none` words a cost of null, where there can be one. `children` stand at the end of the line. */
  type Props = {
    name: string;
    percent: number | null;
    base: number;
    none?: string;
    icon?: Snippet;
    children?: Snippet;
    oncommit: (percent: number | null) => unknown;
  };
  let { name, percent, base, none, icon, children, oncommit }: Props = $props();
</script>

<div class="row">
  {@render icon?.()}
  <span class="grow clip">{capitalised(name)}</span>
  <span class="aside">{percent === null ? none : duration(Math.round((base * percent) / 100))}</span>
  <OptionalNumber label="Time for {name}, in percent" value={percent} placeholder="–" {oncommit} />
  {@render children?.()}
</div>
