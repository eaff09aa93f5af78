import type { Play } from '../../play.ts';
import type { Scene } from '../../scene.ts';

/** The fallen whom the GM has cleared from the roster, who still count as their side's losses. */

/** Kept beside the state of whatever game keeps the turns. */
type Tally = { removed?: Record<string, number> };

const tallyIn = (scene: Scene | null): Tally['removed'] => (scene?.fight?.state as Tally | undefined)?.removed;

export const removedFrom = (scene: Scene | null, side: string): number => tallyIn(scene)?.[side] ?? 0;

export function countRemoved(play: Play, side: string): void {
  play.setState({ removed: { ...tallyIn(play.scene), [side]: removedFrom(play.scene, side) + 1 } });
}
