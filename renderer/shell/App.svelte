<script lang="ts">
  import { untrack } from 'svelte';
  import type { Bridge } from '../../shared/protocol.ts';
  import QuestionDialog from '../asking/QuestionDialog.svelte';
  import { Backend, provideBackend } from '../backend/backend.svelte.ts';
  import { cutForPlayers } from '../backend/players.svelte.ts';
  import NewCampaignDialog from '../start/NewCampaignDialog.svelte';
  import StartScreen from '../start/StartScreen.svelte';
  import { logErrors } from '../trouble/logging.ts';
  import TroubleDialog from '../trouble/TroubleDialog.svelte';
  import { dropSecondClick } from '../ui/double-click.ts';
  import FilePicker from '../ui/FilePicker.svelte';
  import Guarded from '../ui/Guarded.svelte';
  import { sizeText } from '../ui/text-size.ts';
  import NoticeBar from './NoticeBar.svelte';
  import OpenCampaign from './OpenCampaign.svelte';

  let { bridge }: { bridge: Bridge } = $props();
  const backend = provideBackend(new Backend(untrack(() => bridge)));
  logErrors(backend);
  cutForPlayers(backend);
  const path = $derived(backend.app?.open?.path);
  let creating = $state(false);

  $effect(() => {
    document.documentElement.dataset.theme = backend.app?.settings.theme;
  });

  const textSize = $derived(backend.app?.settings.textSize ?? 100);
  $effect(() => sizeText(textSize));

  $effect(() =>
    backend.listen((event) => {
      if (event.kind !== 'menu') return;
      if (event.item === 'new') creating = true;
      if (event.item !== 'open' && event.item !== 'close') return;
      backend.commitTyping();
      if (event.path) void backend.run('app.open', { path: event.path });
      else void backend.run(event.item === 'open' ? 'app.pick' : 'app.close', {});
    }),
  );
</script>

<svelte:window onclickcapture={dropSecondClick} onbeforeunload={() => backend.commitTyping()} />

{#if path}
  {#key path}<Guarded name="The window"><OpenCampaign /></Guarded>{/key}
{:else if backend.app}
  <Guarded name="The start screen"><StartScreen app={backend.app} onnew={() => (creating = true)} /></Guarded>
  <FilePicker
    label="Files"
    invitation="Open or begin a campaign first"
    fallback
    onfiles={() =>
      (backend.notice = { tone: 'news', text: 'Open or begin a campaign, and then drop your files on it.' })}
  />
{/if}

{#if creating && backend.app}<NewCampaignDialog app={backend.app} onclose={() => (creating = false)} />{/if}
{#if backend.prompt}<QuestionDialog prompt={backend.prompt} />{/if}
{#if backend.trouble}
  {#key backend.trouble}<TroubleDialog trouble={backend.trouble} />{/key}
{/if}
{#if backend.notice}
  {#key backend.notice}<NoticeBar notice={backend.notice} onclose={() => (backend.notice = null)} />{/key}
{/if}
