import type { Path } from '../../../shared/rulefile/findings.ts';
import { fieldsOf, inheritedFields, inheritedIn } from './declared.ts';
import type { Form } from './form.svelte.ts';
import { nameOf } from './ids.ts';
import { atNames, hasTarget, offersFor, oneOf, plain, type Suggest, type Suggestion } from './suggest.ts';
import { mapOf, textOf } from './text/data.ts';

/** The whole answers that `key` at `path` is likely to hold. Undefined for a key that takes a formula or free text. */
export function offersAt(form: Form, path: Path, key: string): Suggestion[] | undefined {
  const idsAt = (...section: Path): string[] => [...mapOf(form.at(section)).keys()];
  if (key === 'take') return plain(...idsAt('gear'), ...inheritedIn(form.inherited, 'gear').map(({ id }) => id));
  if (key === 'bring') return plain(...idsAt('kit', 'bestiary'));
  if (key === 'table') return plain(...idsAt('kit', 'tables'));
  if (key === 'group')
    return plain(...[...mapOf(form.at(path.slice(0, -2))).values()].map((entry) => textOf(mapOf(entry).get(key))));

  const fields = fieldsOf(form.at(['fields']), inheritedFields(form.inherited, 'fields'));
  const wanted = key === 'add' ? 'list' : ['lose', 'gain', 'changes'].includes(key) ? 'number' : undefined;
  const unfit = fields.filter(({ kind }) => wanted && kind !== wanted).map(({ id }) => nameOf(id));
  const names = form.names(path).filter(({ name }) => !unfit.includes(nameOf(name)));
  return offersFor(key, names, hasTarget(form.data, path) || form.isInherited(path));
}

export const suggestAt =
  (form: Form, path: Path, key: string): Suggest =>
  (typed) => {
    const offers = typed.includes('@') ? undefined : offersAt(form, path, key);
    return (offers ? oneOf(offers) : atNames(form.names(path)))(typed);
  };
