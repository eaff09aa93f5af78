<script lang="ts">
  import { live } from '../backend/live.svelte.ts';

  const hired = live('follower.list', () => ({}));
</script>

{#if hired.value?.riding}<p class="aside">{hired.value.riding.text}</p>{/if}
