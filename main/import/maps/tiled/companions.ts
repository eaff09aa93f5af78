import { decodeText } from '../../decode.ts';
import { quoted } from '../../wording.ts';
import { checkSize, type MapFile } from '../format.ts';
import { readJson, type Fields } from '../reading/json.ts';
import { readXml } from '../reading/xml.ts';
import { templateFromXml, tilesetFromXml } from './from-xml.ts';

const KINDS = {
  tileset: { fromXml: tilesetFromXml, keys: ['tilecount', 'tiles', 'image'], loss: 'its tiles have only numbers' },
  template: { fromXml: templateFromXml, keys: ['object'], loss: 'objects made from it may lack their names' },
};

/** Gives no fields for a file that cannot be read. */
export type Companions = (kind: keyof typeof KINDS, name: string) => Fields;

/** Reads each file that the map names once, and warns of what is wrong with it. */
export function companionsOf({ bytes, read }: MapFile, warnings: string[]): Companions {
  const known = new Map<string, Fields>();
  let size = bytes.length;

  const load: Companions = (kind, name) => {
    const { fromXml, keys, loss } = KINDS[kind];
    const warn = (fault: string): void => void warnings.push(`The ${kind} ${quoted(name)} ${fault}`);
    const found = read(name);
    if (!found) {
      warn(`was not found, so ${loss}. Import it together with the map.`);
      return {};
    }
    checkSize((size += found.length));
    const text = decodeText(found) ?? '';
    const xml = readXml(text, [kind]);
    const json = xml ? null : readJson(text);
    const fields = xml ? fromXml(xml.root) : (json?.root ?? {});
    const damage = (xml ?? json)?.damage;
    if (damage) warn(`${damage}, and was read as far as it goes.`);
    else if (!keys.some((key) => key in fields)) warn(`is not a Tiled ${kind}, so ${loss}.`);
    return fields;
  };

  return (kind, name) => {
    const fields = known.get(name) ?? load(kind, name);
    known.set(name, fields);
    return fields;
  };
}
