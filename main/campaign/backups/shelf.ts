import { createHash, randomUUID } from 'node:crypto';
import {
  chmodSync,
  constants,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statfsSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, parse, sep } from 'node:path';
import { z } from 'zod';
import { Refusal } from '../../../shared/failure.ts';
import { generationsOf } from './generations.ts';

/** `id` is the file's name. */
export type Backup = { id: string; path: string; takenAt: number; beforeMigration: boolean };

const NAME = /^(\d{4}-\d\d-\d\d) (\d\d)\.(\d\d)\.(\d\d\.\d{3}) UTC( \(format \d+, \w+\))?\.sixwatch$/;
const DRAFT = /^[\da-f-]{36}\.partial(-journal)?$/;
const LABEL_FILE = 'campaign.json';
/** A backup must never be what fills the disk that the campaign is saved to. */
const SPARE_BYTES = 50_000_000;

/** Whose backups a folder holds, and which state of that file the backup `latest` is of. */
const Label = z.object({ path: z.string(), name: z.string(), latest: z.string(), fingerprint: z.string() });
type Label = z.output<typeof Label>;

const backupsIn = (home: string): string => join(home, 'backups');

/** Whether a file or folder, which need not exist yet, lies in the folder of backups, by whatever link it is reached. */
export function isAmongBackups(home: string, path: string): boolean {
  if (!existsSync(backupsIn(home))) return false;
  if (!existsSync(path)) return dirname(path) !== path && isAmongBackups(home, dirname(path));
  const [place, backups] = [realpathSync(path), realpathSync(backupsIn(home))];
  return join(place, sep).startsWith(join(backups, sep));
}

export function refuseAmongBackups(home: string, path: string): void {
  if (!isAmongBackups(home, path)) return;
  throw new Refusal('forbidden', `${path} is among the backups, where no campaign is played. Choose another folder.`);
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** The folder of one campaign's backups. Only whoever holds the campaign's lock adds to it. */
export class Shelf {
  readonly folder: string;

  constructor(folder: string) {
    this.folder = folder;
  }

  static of(home: string, realPath: string): Shelf {
    const name = parse(realPath).name.replace(/[^\p{L}\p{N}]+/gu, ' ');
    const mark = createHash('sha256').update(realPath).digest('hex').slice(0, 12);
    return new Shelf(join(backupsIn(home), `${[...name].slice(0, 40).join('').trim()} ${mark}`.trim()));
  }

  static all(home: string): Shelf[] {
    return namesIn(backupsIn(home)).map((name) => new Shelf(join(backupsIn(home), name)));
  }

  /** Newest first. A file of any other name is not ours, and is left alone. */
  backups(): Backup[] {
    return namesIn(this.folder)
      .flatMap((id) => {
        const [, date, hours, minutes, seconds, format] = NAME.exec(id) ?? [];
        const takenAt = Date.parse(`${date}T${hours}:${minutes}:${seconds}Z`);
        if (date === undefined || Number.isNaN(takenAt)) return [];
        return [{ id, path: join(this.folder, id), takenAt, beforeMigration: format !== undefined }];
      })
      .sort((a, b) => b.takenAt - a.takenAt);
  }

  label(): Label | null {
    try {
      return Label.parse(JSON.parse(readFileSync(join(this.folder, LABEL_FILE), 'utf8')));
    } catch {
      return null;
    }
  }

  /** The latest backup, if it is of this state of the file. */
  backupOf(fingerprint: string): Backup | undefined {
    const label = this.label();
    return label?.fingerprint === fingerprint ? this.backups().find(({ id }) => id === label.latest) : undefined;
  }

  /** Where to write a copy of this size, which is no backup until it is kept. Clears what a crash left. */
  draft(bytes: number): string {
    mkdirSync(this.folder, { recursive: true });
    for (const name of namesIn(this.folder)) if (DRAFT.test(name)) discard(join(this.folder, name));
    const { bavail, bsize, blocks } = statfsSync(this.folder);
    // Some network drives tell no size at all.
    if (blocks > 0 && bavail * bsize < bytes + SPARE_BYTES)
      throw new Refusal('unreadable', `Cannot back up the campaign to ${this.folder}: the disk is nearly full.`);
    return join(this.folder, `${randomUUID()}.partial`);
  }

  /** Makes a finished draft a backup, and only then drops those that it outdates. Gives its path. */
  keep(draft: string, of: Omit<Label, 'latest'>, suffix = ''): string {
    const times = new Set(this.backups().map(({ takenAt }) => takenAt));
    let now = Date.now();
    while (times.has(now)) now += 1;
    const latest = `${new Date(now).toISOString().replace('T', ' ').replaceAll(':', '.').replace('Z', ' UTC')}${suffix}.sixwatch`;

    // The label goes first, as a backup is listed by it. It counts for nothing until its backup is there.
    const label = join(this.folder, `${randomUUID()}.partial`);
    writeFileSync(label, `${JSON.stringify({ ...of, latest }, null, 2)}\n`, { flush: true });
    renameSync(label, join(this.folder, LABEL_FILE));
    renameSync(draft, join(this.folder, latest));

    // Those from the future were made while the clock was wrong, and must not crowd out today's.
    const past = this.backups().filter(({ takenAt }) => takenAt <= now);
    const kept = generationsOf(past);
    for (const backup of past) if (!kept.has(backup)) discard(backup.path);
    return join(this.folder, latest);
  }
}

/** To a path that is free. The copy can be written to, though the backup may be read-only. */
export function copyBackup(backup: string, path: string): void {
  copyFileSync(backup, path, constants.COPYFILE_EXCL);
  try {
    chmodSync(path, 0o644);
  } catch (error) {
    discard(path);
    throw error;
  }
}

export function discard(path: string): void {
  try {
    rmSync(path, { force: true });
  } catch {
    // Another program has it open. The next backup tries again.
  }
}
