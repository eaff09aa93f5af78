<script lang="ts">
  import { useBackend } from '../backend/backend.svelte.ts';
  import Segmented from '../ui/Segmented.svelte';

  const backend = useBackend();
</script>

<Segmented
  label="Theme"
  value={backend.app?.settings.theme ?? 'system'}
  options={[
    { id: 'dark', label: 'Dark' },
    { id: 'light', label: 'Light' },
    { id: 'system', label: 'As the system' },
  ]}
  onchange={(theme) => backend.run('app.settings', { theme })}
/>
