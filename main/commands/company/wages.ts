import type { Changing } from '../context.ts';

export function payWagesDue(_context: Changing): void {}
