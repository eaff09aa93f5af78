<script lang="ts">
  import PartyScreen from '../characters/PartyScreen.svelte';
  import CompanyPage from '../company/CompanyPage.svelte';
  import ThingsPage from '../things/ThingsPage.svelte';
  import FollowersPage from '../company/FollowersPage.svelte';
  import HearsayPage from '../hearsay/HearsayPage.svelte';
  import CasesPage from '../cases/CasesPage.svelte';
  import SessionDesk from '../session/SessionDesk.svelte';
  import { useScreens, type PartyTab } from '../shell/screens.svelte.ts';
  import Tabbed from '../ui/Tabbed.svelte';

  const TABS: { id: PartyTab; label: string }[] = [
    { id: 'characters', label: 'Characters' },
    { id: 'company', label: 'Who is here' },
    { id: 'things', label: 'Things' },
    { id: 'followers', label: 'Followers' },
    { id: 'hearsay', label: 'Rumours and handouts' },
    { id: 'cases', label: 'Cases' },
    { id: 'session', label: 'Session' },
  ];
  const PAGES = {
    characters: PartyScreen,
    company: CompanyPage,
    things: ThingsPage,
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

<Tabbed label="Parts of the party’s books" tabs={TABS} value={books.tab} onchange={(tab) => screens.openBooks(tab)}>
  <Page />
</Tabbed>
