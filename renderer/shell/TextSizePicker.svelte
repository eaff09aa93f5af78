<script lang="ts">
  import { useBackend } from '../backend/backend.svelte.ts';
  import Segmented from '../ui/Segmented.svelte';
  import { TEXT_SIZES } from './text-sizes.ts';

  const backend = useBackend();
</script>

<div class="row wrap">
  <span class="aside" aria-hidden="true">Text size</span>
  <Segmented
    label="Text size"
    value={String(backend.app?.settings.textSize)}
    options={TEXT_SIZES.map((size) => ({ id: String(size), label: `${size}%` }))}
    onchange={(size) => backend.run('app.settings', { textSize: Number(size) })}
  />
</div>
