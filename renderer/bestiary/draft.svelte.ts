import type { InputOf } from '../../shared/commands/index.ts';
import type { PreviewedCreature } from '../../shared/views/creatures.ts';

type Given = Pick<InputOf<'creature.preview'>, 'files' | 'text'>;
export type Fate = 'add' | 'update' | 'skip';

/** What the GM has given to an import, and chosen about it. */
export class Draft {
  given = $state.raw<Given | null>(null);
  descending = $state<boolean>();
  columns = $state.raw<Record<string, string>>();
  mapping = $state.raw<Record<string, string>>({});
  source = $state('');
  /** By place in the preview. */
  unticked = $state.raw<Record<number, boolean>>({});
  updating = $state.raw<Record<number, boolean>>({});

  begin(given: Given | null): void {
    this.given = given;
    this.descending = undefined;
    this.columns = undefined;
    this.mapping = {};
    this.unticked = {};
    this.updating = {};
  }

  readColumn(header: string, field: string, shown: { header: string; field: string | null }[]): void {
    const before = shown.map((column): [string, string] => {
      const isDisplaced = column.field === field && field !== 'notes';
      return [column.header, isDisplaced ? '' : (column.field ?? '')];
    });
    this.columns = { ...Object.fromEntries(before), [header]: field };
    // Other names make other entries.
    if (field === 'name') [this.unticked, this.updating] = [{}, {}];
  }

  get input(): InputOf<'creature.preview'> | null {
    const { given, descending, columns, mapping } = this;
    return given && { ...given, descending, columns, mapping };
  }

  updates({ match }: PreviewedCreature, at: number): boolean {
    return match !== null && (this.updating[at] ?? match.update);
  }

  fateOf(creature: PreviewedCreature, at: number): Fate {
    if (this.unticked[at]) return 'skip';
    return this.updates(creature, at) ? 'update' : 'add';
  }
}
