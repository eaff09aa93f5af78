import type { Comparison, Sweep } from '../../shared/views/lab.ts';

/** A result, with what was asked and how the fighters and rules then stood, so that it can tell when it is outdated. */
export type Finding<Result> = { result: Result; stamp: string };

export type Compared = Comparison & { names: [string, string] };

/** `hasCompany` is true where others stood on the side of the one whose number varied. */
export type Swept = Sweep & { name: string; hasCompany: boolean };
