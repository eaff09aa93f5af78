import type { PlainField, Row, Values } from '../../../shared/ruleset.ts';
import type { Play } from '../../engine/play.ts';
import type { Fighter } from '../../engine/scene.ts';
import { rowsIn } from '../../engine/values.ts';
import type { State } from './state.ts';

export type Answered = { fighter: Fighter; values: Row };

type Questions = {
  label: string;
  columns: PlainField[];
  /** What each row holds when the form opens. */
  rows: Answered[];
  fault?: (row: Answered) => string | null;
};

/** One form that asks the same few things of several fighters, a row each. */
export function askEach(play: Play<State>, name: string, { label, columns, rows, fault }: Questions): Answered[] {
  const read = (filled: Values): Answered[] =>
    rows.map(({ fighter, values }, at) => ({ fighter, values: rowsIn(filled, 'fighters')[at] ?? values }));
  const rowLabels = rows.map(({ fighter }) => fighter.name);
  const usual = rows.map(({ values }) => values);
  return read(
    play.ask.fill(name, {
      label,
      fields: [
        { id: 'fighters', label: 'Fighters', kind: 'list', noun: 'fighter', columns, rowLabels, default: usual },
      ],
      fault: (filled) =>
        read(filled)
          .flatMap((row) => fault?.(row) ?? [])
          .join(' ') || null,
    }),
  );
}
