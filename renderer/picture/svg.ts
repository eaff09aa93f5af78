import { Refusal } from '../../shared/failure.ts';
import { svgText } from '../../shared/picture-files.ts';
import { base64Of } from '../ui/upload.ts';
import { paperFor, sheetFrom, type Source } from './sheet.ts';
import { outlineOf } from './svg-outline.ts';

const MOST_NAMED = 3;

/** A browser runs no script in an SVG that is loaded as an image, and fetches nothing for it. Only its pixels are kept. */
export async function openSvg(name: string, bytes: Uint8Array<ArrayBuffer>, warnings: string[]): Promise<Source> {
  const { width, height, outside, scripted } = outlineOf(name, svgText(bytes));
  const image = new Image();
  // From a blob's address, an SVG with HTML in it would leave the canvas unreadable.
  image.src = `data:image/svg+xml;base64,${await base64Of(new File([bytes], name))}`;
  await image.decode().catch(() => {
    throw new Refusal('unreadable', `${name} cannot be drawn: it is damaged, or lacks the SVG namespace.`);
  });
  const paper = paperFor((width * 300) / 96, (height * 300) / 96);
  paper.getContext('2d')?.drawImage(image, 0, 0, paper.width, paper.height);

  const more = outside.length > MOST_NAMED ? ` and ${outside.length - MOST_NAMED} more` : '';
  const links = outside.slice(0, MOST_NAMED).map((link) => link.slice(0, 120));
  const sheet = await sheetFrom(paper, name, [
    ...warnings,
    ...(links.length > 0 ? [`${name} is drawn without ${links.join(', ')}${more}, which it only links to.`] : []),
    ...(scripted ? [`${name} has a script, which was not run.`] : []),
  ]);
  return { pages: 1, sheet: () => Promise.resolve(sheet) };
}
