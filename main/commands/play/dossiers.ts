import type { DossierRow } from '../../campaign/prep/npcs.ts';
import type { Records } from '../../campaign/records.ts';

const BLANK = { templateId: null, want: '', secret: '', portraitId: null };

export function dossierOf({ dossiers }: Records, id: number): DossierRow {
  return dossiers.get(id) ?? { ...BLANK, id };
}

export function updateDossier({ dossiers }: Records, id: number, change: Partial<DossierRow>): void {
  if (!dossiers.get(id)) dossiers.insert({ ...BLANK, id });
  dossiers.update(id, change);
}

export function copyDossier({ dossiers }: Records, from: number, to: number): void {
  const dossier = dossiers.get(from);
  if (dossier) dossiers.insert({ ...dossier, id: to });
}
