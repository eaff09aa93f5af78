import type { CommandName, InputOf, ResultOf } from '../../shared/commands/index.ts';
import type { Failure } from '../../shared/failure.ts';
import { useBackend } from './backend.svelte.ts';
import type { Held } from './followers.ts';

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
  let held: Held | undefined;
  const request = $derived(JSON.stringify(input()));

  $effect(() => {
    if (request === 'null') {
      value = held = undefined;
      failure = null;
      return;
    }
    return backend.followers.add({
      name,
      request,
      held: () => held,
      hold(answer) {
        held = answer;
        value = answer.value as ResultOf<Name>;
        failure = null;
      },
      fail: (why) => (failure = why),
    });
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
