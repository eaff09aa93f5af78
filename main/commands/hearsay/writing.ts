import type { HearsayRow, MapMarkRow } from '../../campaign/between/hearsay.ts';
import { freshId, type Records } from '../../campaign/records.ts';

type NewHearsay = Pick<HearsayRow, 'kind'> & Partial<Omit<HearsayRow, 'id'>>;
type NewMark = Pick<MapMarkRow, 'cellId' | 'label'> & Partial<Omit<MapMarkRow, 'id'>>;

export function addHearsay(records: Records, given: NewHearsay): number {
  const { kind, title = '', text = '', truth = 'true', secret = '', imageId = null } = given;
  return records.hearsay.insert({ id: freshId(records), kind, title, text, truth, secret, imageId });
}

export function addMark(records: Records, given: NewMark): number {
  const { cellId, label, feature = 'treasure', isTrue = true, shown = true, secret = '' } = given;
  return records.mapMarks.insert({ id: freshId(records), cellId, label, feature, isTrue, shown, secret });
}
