<script lang="ts">
  import Users from '@lucide/svelte/icons/users';
  import CharactersScreen from './CharactersScreen.svelte';
</script>

<CharactersScreen
  label="Player characters"
  roles={['pc']}
  empty={{
    icon: Users,
    title: 'The party has not gathered',
    text: 'Make a character for each player. They join every fight, and their wounds carry from one to the next.',
  }}
/>
