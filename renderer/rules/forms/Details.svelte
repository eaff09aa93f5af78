<script lang="ts">
  import type { Path } from '../../../shared/rulefile/findings.ts';
  import { focusSoon } from './focus.ts';
  import { useForm } from './form.svelte.ts';
  import KeyRows from './KeyRows.svelte';
  import MoreKeys from './MoreKeys.svelte';
  import type { Keys } from './shapes.ts';
  import { mapOf } from './text/data.ts';

  /** The keys of an entry: the `first` always, and the others once they are used or asked for. */
  type Props = {
    path: Path;
    keys: Keys;
    scope: string;
    first?: string[];
    /** Shown by someone else. */
    except?: string[];
    /** Of no use to this entry, and so not offered. */
    idle?: string[];
  };
  let { path, keys, scope, first = [], except = [], idle = [] }: Props = $props();
  const form = useForm();
  let asked = $state<string[]>([]);
  let rows = $state<HTMLElement>();

  const shown = $derived.by(() => {
    const used = [...mapOf(form.at(path)).keys()];
    const wanted = [...first.filter((key) => keys.has(key) && !idle.includes(key)), ...asked, ...used];
    const all = [...first, ...keys.keys(), ...used].filter((key, at, list) => list.indexOf(key) === at);
    const isSteps = (key: string): number => Number(keys.get(key)?.shape.kind === 'steps');
    return all.filter((key) => wanted.includes(key) && !except.includes(key)).sort((a, b) => isSteps(a) - isSteps(b));
  });
  const steps = $derived(shown.filter((key) => keys.get(key)?.shape.kind === 'steps'));

  function ask(key: string): void {
    asked.push(key);
    void focusSoon(() => rows?.querySelector(`:scope > [data-key="${key}"]`), 'input, textarea, select, button');
  }

  /** So that a row does not vanish from under the caret when it is emptied. */
  function keep({ target }: Event): void {
    const key = shown.find((each) =>
      rows?.querySelector(`:scope > [data-key="${CSS.escape(each)}"]`)?.contains(target as Node),
    );
    if (key && keys.has(key) && !asked.includes(key)) asked.push(key);
  }
</script>

<div class="rows single" bind:this={rows} onfocusin={keep}>
  <KeyRows {path} {keys} {scope} shown={shown.filter((key) => !steps.includes(key))} />
  <div class="more"><MoreKeys {keys} {scope} shown={[...shown, ...except, ...idle]} onpick={ask} /></div>
  <KeyRows {path} {keys} {scope} shown={steps} />
</div>

<style>
  .more {
    margin-left: 7.5rem;
  }

  .more:not(:has(:global(button))) {
    display: none;
  }
</style>
