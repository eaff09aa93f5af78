import type { Failure } from '../../../shared/failure.ts';
import type { Scenario, Tally } from '../../../shared/playtest.ts';
import type { FightLog } from '../../../shared/views/lab.ts';

type Tasks = {
  tally: { asks: { from: number; to: number }; gives: Tally };
  log: { asks: { index: number }; gives: FightLog };
};

export type TaskKind = keyof Tasks;
export type Task<Kind extends TaskKind = TaskKind> = {
  [K in Kind]: { kind: K; seed: number } & Tasks[K]['asks'];
}[Kind];
type Fruit<Kind extends TaskKind = TaskKind> = Tasks[Kind]['gives'];

/** A scenario of null is the one that this thread was last sent. */
export type ToWorker = { task: Task; scenario: Scenario | null };

/** `ms` is how long the task itself took. */
export type Finished<Kind extends TaskKind = TaskKind> = { fruit: Fruit<Kind>; ms: number };
export type FromWorker = Finished | { failure: Failure };
