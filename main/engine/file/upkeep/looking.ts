import type { Character } from '../../../../shared/character.ts';
import type { Path } from '../../../../shared/rulefile/findings.ts';
import { defaultsOf, type Item, type Values } from '../../../../shared/ruleset.ts';
import type { Action } from '../../ruleset.ts';
import { withId } from '../sheet/overlay.ts';
import { Carried } from '../sheet/things.ts';
import type { Book } from '../steps/book.ts';
import { View } from '../steps/run.ts';

const NOBODY: Character = {
  ...{ id: 0, role: 'npc', name: '', look: '', notes: '' },
  ...{ sheet: {}, tracks: {}, conditions: [], items: [] },
};

/** For formulas about someone outside any scene. */
export function viewOfOne(book: Book, options: Values, character = NOBODY): View {
  const fighters = [{ ...character, side: '' }];
  const setting = defaultsOf(book.declared.all.sceneFields);
  return new View(
    book,
    { scene: { options, setting, time: 0, day: 1, part: '', fighters, fight: null } },
    character.id,
  );
}

/** For formulas about an item, as `@it`, whoever holds it. */
export function viewOfItem(book: Book, item: Item, options: Values): View {
  const view = viewOfOne(book, options, { ...NOBODY, items: [item] });
  const kind = withId(book.declared.all.itemKinds, item.kind) ?? { id: item.kind, label: item.kind, fields: [] };
  view.locals.set('it', new Carried(view.actor, kind, item));
  return view;
}

/** An inherited mention of an action that the file has removed goes with it, quietly. */
export function actionNamed({ findings }: Book, actions: Action[], name: string, path: Path): Action | undefined {
  const offered = actions.filter(({ when }) => when.length > 0);
  const action = withId(offered, name);
  const ids = offered.map(({ id }) => id);
  if (action) findings.mentions.push({ section: 'actions', name, spot: { path } });
  else if (findings.source.locate({ path }).exact)
    findings.unknown(path, `There is no action “${name}”.`, name, ids, 'Declare it under actions.');
  return action;
}
