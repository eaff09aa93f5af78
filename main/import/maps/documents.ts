import { Refusal } from '../../../shared/failure.ts';
import { refuse, type ImportedMap, type MapFile } from './format.ts';
import { isHexKit, readHexKit } from './hex-kit.ts';
import { isPerilousShores, readPerilousShores } from './perilous-shores.ts';
import { readJson } from './reading/json.ts';
import { readXml } from './reading/xml.ts';
import { mapFromXml } from './tiled/from-xml.ts';
import { isTiledJson, readTiled } from './tiled/tiled.ts';
import { readWorldographer } from './worldographer/worldographer.ts';

export function readXmlMap(file: MapFile): ImportedMap | null {
  const document = file.text === null ? null : readXml(file.text, ['map']);
  if (!document) return null;
  const { root, damage } = document;
  if (root.attributes.hexOrientation !== undefined) return despite(damage, () => readWorldographer(root));
  return root.attributes.orientation === undefined ? null : despite(damage, () => readTiled(mapFromXml(root), file));
}

export function readJsonMap(file: MapFile): ImportedMap | null {
  const document = file.text === null ? null : readJson(file.text);
  if (!document) return null;
  const { root, damage } = document;
  if (isHexKit(root)) return despite(damage, () => readHexKit(root));
  if (isTiledJson(root)) return despite(damage, () => readTiled(root, file));
  if (isPerilousShores(root)) return despite(damage, () => readPerilousShores(root));
  return damage ? refuse(`This JSON file ${damage}, and no map could be read from it.`) : null;
}

/** Damage is told first, as it is the cause of whatever else is wrong. */
function despite(damage: string | null, read: () => ImportedMap): ImportedMap {
  if (!damage) return read();
  try {
    const map = read();
    return {
      ...map,
      warnings: [`This file ${damage}. What could be read is shown, and the rest is missing.`, ...map.warnings],
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    refuse(`This file ${damage}. ${error.message}`);
  }
}
