import { KEPT, type Generation } from '../../../shared/views/backups.ts';

type Dated = { takenAt: number; beforeMigration: boolean };

const HOUR_MS = 3_600_000;
/** An evening that runs past midnight is still one day of play. */
const DAY_STARTS_AT = 4;
/** The first Monday of 1970 was its fifth day. */
const FIRST_MONDAY = 4;

function dayOf(time: number): number {
  const local = time - new Date(time).getTimezoneOffset() * 60_000;
  return Math.floor((local / HOUR_MS - DAY_STARTS_AT) / 24);
}

const weekOf = (time: number): number => Math.floor((dayOf(time) - FIRST_MONDAY) / 7);

/**
 * Gives each backup that is worth keeping its generation: the newest few, then the last of each earlier day, then
 * the last of each earlier week. Only days and weeks that have a backup count, so a long break loses nothing.
 */
export function generationsOf<Backup extends Dated>(newestFirst: Backup[]): Map<Backup, Generation> {
  const kept = new Map<Backup, Generation>();
  const room: Record<keyof typeof KEPT, number> = { ...KEPT };
  let later = Infinity;
  for (const backup of newestFirst) {
    if (backup.beforeMigration) {
      kept.set(backup, 'migration');
      continue;
    }
    const generation = (['recent', 'daily', 'weekly'] as const).find((one) => room[one] > 0);
    if (!generation) continue;
    const periodOf = generation === 'daily' ? dayOf : weekOf;
    if (generation !== 'recent' && periodOf(backup.takenAt) === periodOf(later)) continue;
    kept.set(backup, generation);
    room[generation] -= 1;
    later = backup.takenAt;
  }
  return kept;
}
