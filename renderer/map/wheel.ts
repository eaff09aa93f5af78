type Turn = Pick<WheelEvent, 'deltaX' | 'deltaY' | 'deltaMode' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'timeStamp'> & {
  wheelDeltaY?: number;
};

export type WheelMove = { zoom: number } | { pan: { x: number; y: number } };

const LINE_PX = 16;
/** Events closer together than this are one swipe. */
const SWIPE_GAP_MS = 160;
const NOTCH = 120;
const NOTCH_PX = 50;

/**
 * A browser reports a mouse's wheel and two fingers on a trackpad alike. A wheel turns by whole notches and never
 * sideways, and zooms; a swipe starts small, and pans. A pinch comes with Ctrl held, in much smaller steps.
 */
export function wheelReader(): (turn: Turn) => WheelMove {
  let swipedAt = -Infinity;
  return ({ deltaX, deltaY, deltaMode, ctrlKey, metaKey, shiftKey, timeStamp, wheelDeltaY }) => {
    const unit = deltaMode === 0 ? 1 : LINE_PX;
    const zoom = (power: number): WheelMove => ({ zoom: Math.exp(-Math.max(-0.4, Math.min(0.4, power))) });
    if (ctrlKey || metaKey) return zoom(deltaY * unit * 0.01);
    const isNotched = deltaMode !== 0 || Math.abs(deltaY) >= NOTCH_PX || (!!wheelDeltaY && wheelDeltaY % NOTCH === 0);
    if (isNotched && deltaX === 0 && timeStamp - swipedAt > SWIPE_GAP_MS) {
      if (shiftKey) return { pan: { x: -deltaY * unit, y: 0 } };
      return zoom(Math.sign(deltaY) * Math.max(NOTCH_PX, Math.abs(deltaY * unit)) * 0.002);
    }
    swipedAt = timeStamp;
    return { pan: { x: -deltaX * unit, y: -deltaY * unit } };
  };
}
