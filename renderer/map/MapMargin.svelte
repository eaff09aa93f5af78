<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import Scan from '@lucide/svelte/icons/scan';
  import Button from '../ui/Button.svelte';
  import type { Camera } from './camera.svelte.ts';
  import type { Scene } from './draw/scene.ts';
  import { ZOOM_STEP } from './hand.svelte.ts';
  import { legendOf } from './legend.ts';
  import { scrollable } from '../ui/scrollable.ts';
  import MarkIcon from './MarkIcon.svelte';
  import PathIcon from './PathIcon.svelte';

  let { scene, camera }: { scene: Scene; camera: Camera } = $props();
  const { networks, marks } = $derived(legendOf(scene));
</script>

<div class="margin">
  <ul class="key row wrap grow" aria-label="Key to the map" {@attach scrollable}>
    {#each networks as network (network.kind)}<li class="row"><PathIcon {network} />{network.kind}</li>{/each}
    {#each marks as mark (mark.meaning)}<li class="row"><MarkIcon {mark} />{mark.meaning}</li>{/each}
  </ul>
  <Button look="quiet" small icon={Minus} label="Zoom out" data-repeats onclick={() => camera.zoom(1 / ZOOM_STEP)} />
  <Button look="quiet" small icon={Plus} label="Zoom in" data-repeats onclick={() => camera.zoom(ZOOM_STEP)} />
  <Button look="quiet" small icon={Scan} label="Fit the map" onclick={() => camera.fit()} />
</div>

<style>
  .margin {
    display: flex;
    align-items: end;
    padding: 0.15rem var(--gap-s) 0.15rem var(--gap-m);
  }

  /* One line, always: a key that grew as the map was panned would resize the map under the pointer. */
  .key {
    gap: 0 var(--gap-m);
    height: 1.5rem;
    overflow: hidden auto;
    color: var(--ink-soft);
    font-family: var(--serif);
    font-style: italic;
    scrollbar-width: thin;
  }

  .key li {
    gap: 0.35em;
    height: 1.5rem;
  }
</style>
