<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import { live } from '../backend/live.svelte.ts';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import PrintDesk from './PrintDesk.svelte';

  const screens = useScreens();
  const characters = live('character.list', () => ({}));
</script>

<Loaded query={characters}>
  {#snippet children(everyone)}
    {#if everyone.length > 0}
      <PrintDesk {everyone} focus={screens.focus} />
    {:else}
      <Empty icon={Printer} title="Nobody to print yet" text="Make an NPC or a character, and print their sheet here.">
        <Button onclick={() => screens.go('Bestiary')}>Go to the bestiary</Button>
        <Button onclick={() => screens.go('Party')}>Go to the party</Button>
      </Empty>
    {/if}
  {/snippet}
</Loaded>
