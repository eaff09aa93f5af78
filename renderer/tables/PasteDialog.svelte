<script lang="ts">
  import { untrack } from 'svelte';
  import type { TablePreview } from '../../shared/views/world.ts';
  import { counted } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Problem from '../ui/Problem.svelte';
  import AttachFields from './AttachFields.svelte';
  import { problemWith, ruleInput, type Attachment } from './attachment.ts';
  import { freeName } from './names.ts';
  import PastedTable from './PastedTable.svelte';

  /** `text` is the screen's, so that closing the dialog by mistake loses nothing. */
  type Props = { text: string; taken: string[]; onadded: (id: number) => void; onclose: () => void };
  let { text = $bindable(), taken, onadded, onclose }: Props = $props();
  const backend = useBackend();

  const EXAMPLE = 'Marsh encounters\n1-2 1d4 giant frogs\n3 A lantern, far off\n4-5 2 eel catchers\n6 The bog hag';
  const PAUSE_MS = 150;

  type Choices = { name: string; dice: string; wanted: boolean; attachment: Attachment };
  /** What the GM has changed in each table's preview. It outlasts corrections to the text. */
  let changes = $state<Partial<Choices>[]>([]);
  let restedText = $state('');
  /** The preview of an earlier text, which stays up until the next arrives but must not be added. */
  let outdated = $state.raw<TablePreview[]>();
  let refusal = $state<string | null>(null);
  let adding = $state(false);

  const preview = live('table.preview', () => (restedText.trim() ? { text: restedText } : null));
  const party = live('party.where', () => ({}));
  const rules = live('map.rules', () => (party.value ? { mapId: party.value.mapId } : null));

  const names = $derived.by(() => {
    const given = [...untrack(() => taken)];
    return (preview.value ?? []).map(({ name }) => {
      const free = freeName(name || 'Pasted table', given);
      given.push(free);
      return free;
    });
  });
  const tables = $derived(
    (preview.failure ? [] : (preview.value ?? [])).map((read, index) => {
      const usual: Choices = {
        name: names[index] ?? read.name,
        dice: read.dice,
        wanted: true,
        attachment: { scope: null, chance: '' },
      };
      return { read, ...usual, ...changes[index] };
    }),
  );
  const wanted = $derived(tables.filter((table) => table.wanted));
  const found = $derived(preview.value?.length);

  $effect(() => {
    const typed = text;
    const timer = setTimeout(() => {
      if (typed !== restedText) outdated = preview.value;
      restedText = typed;
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  });

  // With another number of tables, there is no telling which of them a change was meant for.
  $effect(() => {
    void found;
    changes = [];
  });

  function change(index: number, choices: Partial<Choices>): void {
    changes[index] = { ...changes[index], ...choices };
    refusal = null;
  }

  async function add(): Promise<void> {
    const chosen = wanted;
    if (chosen.some(({ attachment }) => problemWith(attachment))) return;
    adding = true;
    const outcome = await backend.attempt('table.add', {
      tables: chosen.map(({ name, dice, read }) => ({
        name,
        dice,
        rows: read.rows.map(({ min, max, first, entry }) => ({ min, max, first, entry })),
      })),
    });
    if (outcome.kind === 'done') await attach(outcome.result.ids, chosen);
    if (outcome.kind === 'failed') refusal = outcome.failure.message;
    adding = false;
  }

  async function attach(ids: number[], chosen: Choices[]): Promise<void> {
    for (const [index, { attachment }] of chosen.entries()) {
      const id = ids[index];
      const input = id && party.value && ruleInput(party.value.mapId, id, attachment);
      if (input) await backend.run('map.setRule', input);
    }
    if (ids[0]) onadded(ids[0]);
  }
</script>

<Dialog title="Paste a table" width="66rem" {onclose}>
  <div class="sides">
    <textarea aria-label="The table’s text" data-first spellcheck="false" placeholder={EXAMPLE} bind:value={text}
    ></textarea>
    <div class="preview stack scroll" role="region" aria-label="Preview">
      {#if preview.failure}
        <Problem text={preview.failure.message} />
      {:else if tables.length === 0}
        <p class="hint">
          Paste or type a numbered list, with its name on the line above. Sixwatch works out the dice and each row’s
          chance, and links the creatures that it names. Several tables can come in one paste.
        </p>
      {/if}
      {#each tables as table, index (index)}
        <PastedTable
          table={table.read}
          heading={table}
          optional={tables.length > 1}
          onchange={(heading: Partial<Choices>) => change(index, heading)}
        >
          {#if rules.value}
            <AttachFields
              rules={rules.value}
              value={table.attachment}
              onchange={(attachment: Attachment) => change(index, { attachment })}
            />
          {/if}
        </PastedTable>
      {/each}
    </div>
  </div>
  {#snippet footer()}
    <div class="grow">
      {#if refusal}<Problem text={refusal} />{/if}
    </div>
    <Button onclick={onclose}>Cancel</Button>
    <Button
      look="primary"
      disabled={wanted.length === 0 || adding || text !== restedText || preview.value === outdated}
      onclick={add}
    >
      Add {wanted.length > 1 ? counted(wanted.length, 'table') : 'the table'}
    </Button>
  {/snippet}
</Dialog>

<style>
  .sides {
    display: grid;
    grid-template: minmax(0, 1fr) / 2fr 3fr;
    gap: var(--gap-l);
    height: 29rem;
    min-height: 0;
  }

  textarea {
    padding: var(--gap-s) var(--gap-m);
    resize: none;
  }

  .preview {
    gap: var(--gap-xl);
    padding: 0 var(--gap-xs);
  }

  .hint {
    max-width: 24rem;
    margin: auto;
    color: var(--ink-soft);
    text-align: center;
    text-wrap: balance;
  }
</style>
