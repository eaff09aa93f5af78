<script lang="ts">
  import PawPrint from '@lucide/svelte/icons/paw-print';
  import CharactersScreen from './CharactersScreen.svelte';
</script>

<CharactersScreen
  label="NPCs and bestiary"
  roles={['npc', 'template']}
  empty={{
    icon: PawPrint,
    title: 'Nobody to meet yet',
    text: 'An NPC is one person, whose wounds and belongings last. A creature is a pattern: tables name it, and each fight makes fresh copies.',
  }}
/>
