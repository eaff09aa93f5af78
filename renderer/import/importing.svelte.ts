import { createContext } from 'svelte';
import type { Contents } from '../../shared/views/table-import.ts';

export type Kind = keyof Contents;

export function kindsIn(contents: Contents): Kind[] {
  return (['maps', 'tables', 'creatures'] as const).filter((kind) => contents[kind] > 0);
}

/** With no files, the dialog offers a paste box. */
export type Batch = { kind: Exclude<Kind, 'maps'>; files: File[] };

/** `into` is the map that the files revise, or that their key is merged onto. */
export type Arrival = { files: File[]; into: number | null };

/** The files on their way in. The shell shows their dialog, over whichever screen is up. */
export class Importing {
  arrival = $state.raw<Arrival | null>(null);
  batch = $state.raw<Batch | null>(null);
  /** The id of the map last imported. */
  latest = $state<number | null>(null);
  chooser = $state.raw<{ choose(): void }>();
  #chosenFor: number | undefined;

  open(files: File[], into?: number): void {
    // So that a second import into the same map is news too.
    this.latest = null;
    this.arrival = { files, into: into ?? null };
    this.batch = null;
  }

  show(batch: Batch): void {
    this.arrival = null;
    this.batch = batch;
  }

  /** Opens the system's file dialog. */
  choose(into?: number): void {
    this.#chosenFor = into;
    this.chooser?.choose();
  }

  chosen(files: File[]): void {
    this.open(files, this.#chosenFor);
    this.#chosenFor = undefined;
  }
}

export const [useImporting, provideImporting] = createContext<Importing>();
