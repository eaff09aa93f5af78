import { boxOf, spanOf, type Frame, type View } from '../layout.ts';
import { drawFrontier, drawRegions } from './borders.ts';
import { drawGround, drawPicture } from './ground.ts';
import { drawLabels, drawNames } from './lettering.ts';
import { drawPaths } from './paths.ts';
import { NEAR_FROM, SANS, SERIF, type Scene, type Shot } from './scene.ts';
import { drawFeatures, drawMarks, drawSpecks, drawTerrain } from './symbols.ts';

/** `density` is the canvas's pixels to one of the frame's. `once`: no other frame follows, so nothing is kept. */
export type Framing = { view: View; frame: Frame; density: number; once?: boolean };

/** A canvas does not wait for a font, nor draw again when it comes. */
export async function loadMapFonts(text = 'A'): Promise<void> {
  const fonts = [`12px ${SANS}`, `12px ${SERIF}`, `italic 12px ${SERIF}`];
  await Promise.allSettled(fonts.map((font) => document.fonts.load(font, text)));
}

/** The one routine for the screen, a PNG and paper. */
export function drawMap(
  canvas: HTMLCanvasElement,
  scene: Scene,
  { view, frame, density, once = false }: Framing,
): void {
  const [width, height] = [Math.round(frame.width * density), Math.round(frame.height * density)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = canvas.getContext('2d');
  if (!pen) return;
  pen.reset();
  pen.fillStyle = scene.palette.backdrop;
  pen.fillRect(0, 0, width, height);

  const { scale } = view;
  const sharpness = scale * density;
  const box = boxOf(view, frame);
  const span = spanOf(scene.grid, box);
  const cells = scale >= NEAR_FROM && scene.patch.step === 1 ? scene.patch.within(span) : null;
  const shot: Shot = { ...scene, pen, box, span, scale, sharpness, cells, once };
  pen.setTransform(sharpness, 0, 0, sharpness, -box.left * sharpness, -box.top * sharpness);
  pen.lineJoin = 'round';

  drawPicture(shot);
  drawGround(shot);
  drawTerrain(shot);
  drawRegions(shot);
  if (scene.marksFog) drawFrontier(shot);
  drawPaths(shot);
  drawFeatures(shot);
  drawSpecks(shot);
  drawMarks(shot);
  drawNames(shot);
  drawLabels(shot);
}
