import type { CommandName, InputOf, ResultOf } from '../../shared/commands/index.ts';
import type { Failure } from '../../shared/failure.ts';
import { patched } from '../../shared/patch.ts';
import { useBackend } from './backend.svelte.ts';
import { staleness } from './staleness.svelte.ts';

/** `value` is undefined until the first answer, and keeps the last answer while the next is on its way. */
export type Live<Result> = { readonly value: Result | undefined; readonly failure: Failure | null };

/**
 * A query's answer, kept fresh for as long as the calling component lives. It is asked again when `input`
 * or the campaign changes. An input of null asks nothing.
 */
export function live<Name extends CommandName<'query'>>(
  name: Name,
  input: () => InputOf<Name> | null,
): Live<ResultOf<Name>> {
  const backend = useBackend();
  let value = $state.raw<ResultOf<Name>>();
  let failure = $state.raw<Failure | null>(null);
  let mark: number | undefined;
  const changes = staleness(name);
  const request = $derived(JSON.stringify(input()));

  $effect(() => {
    changes();
    const asked = JSON.parse(request) as InputOf<Name> | null;
    if (asked === null) {
      value = mark = undefined;
      failure = null;
      return;
    }
    let outdated = false;
    void backend.readWithOthers(name, asked, mark).then((outcome) => {
      if (outdated) return;
      failure = outcome.kind === 'failed' ? outcome.failure : null;
      if (outcome.kind !== 'done') return;
      // What has not changed stays the same object, and so is not drawn again.
      value = patched(value, outcome.result.patch) as ResultOf<Name>;
      mark = outcome.result.mark;
    });
    return () => (outdated = true);
  });

  return {
    get value() {
      return value;
    },
    get failure() {
      return failure;
    },
  };
}
