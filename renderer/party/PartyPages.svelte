<script lang="ts">
  import CasesPage from '../cases/CasesPage.svelte';
  import PartyScreen from '../characters/PartyScreen.svelte';
  import CompanyPage from '../company/CompanyPage.svelte';
  import FollowersPage from '../company/FollowersPage.svelte';
  import HearsayPage from '../hearsay/HearsayPage.svelte';
  import SessionDesk from '../session/SessionDesk.svelte';
  import SuppliesPage from '../supplies/SuppliesPage.svelte';
  import ThingsPage from '../things/ThingsPage.svelte';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Tabbed from '../ui/Tabbed.svelte';
  import { PARTY_PAGES } from './pages.ts';

  const PAGES = {
    characters: PartyScreen,
    company: CompanyPage,
    things: ThingsPage,
    supplies: SuppliesPage,
    followers: FollowersPage,
    hearsay: HearsayPage,
    cases: CasesPage,
    session: SessionDesk,
  };

  const screens = useScreens();
  const { books } = screens;
  const Page = $derived(PAGES[books.tab]);

  // Whoever sends the GM here with a focus means a character.
  $effect.pre(() => {
    if (screens.focus !== null) books.tab = 'characters';
  });
</script>

<Tabbed
  label="Parts of the party’s books"
  tabs={PARTY_PAGES}
  value={books.tab}
  onchange={(tab) => screens.openBooks(tab)}
>
  <Page />
</Tabbed>
