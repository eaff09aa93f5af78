import type { Cursor } from './cursor.svelte.ts';

const PAGE = 12;
const STEPS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-PAGE, 0],
  PageDown: [PAGE, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/** Tab passes over the ranges, which number themselves. From the spare row, or back from the top, it leaves the grid. */
function tab(cursor: Cursor, back: boolean): boolean {
  const { row, column } = cursor;
  const last = cursor.fields.length - 1;
  if (cursor.typed === null && (back ? row === 0 && column === 0 : row === cursor.length && column === last))
    return false;
  if (!back) cursor.go(column < last ? row : row + 1, column < last ? column + 1 : 1);
  else if (column > 1 || row === 0) cursor.go(row, column - 1);
  else cursor.go(row - 1, last);
  return true;
}

function step(cursor: Cursor, [down, across]: [number, number], far: boolean, extending: boolean): void {
  const { row, column } = extending ? cursor.corner : cursor;
  const [toRow, toColumn] = [
    far && down ? (down < 0 ? 0 : cursor.length - 1) : row + down,
    column + across * (far ? 99 : 1),
  ];
  if (extending) cursor.extend(toRow, toColumn);
  else cursor.go(toRow, toColumn);
}

/** Does what a spreadsheet does with the key. Gives false for one that is left to the text box. */
export function press(cursor: Cursor, { key, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const control = ctrlKey || metaKey;
  const open = cursor.typed !== null;
  const move = STEPS[key];

  if (key === 'Tab') return tab(cursor, shiftKey);
  if (key === 'Escape') cursor.cancel();
  else if (key === 'Enter' && control) cursor.insertRow(shiftKey ? 'above' : 'below');
  else if (key === 'Enter') cursor.go(cursor.row + (shiftKey ? -1 : 1), cursor.column);
  else if (altKey && (key === 'ArrowUp' || key === 'ArrowDown')) cursor.moveRows(key === 'ArrowUp' ? -1 : 1);
  else if (open) {
    const leaves =
      move &&
      !shiftKey &&
      !control &&
      !altKey &&
      (key.startsWith('Page') || (cursor.overtyped && key.startsWith('Arrow')));
    if (!leaves) return false;
    step(cursor, move, false, false);
  } else if (control && (key === 'Home' || key === 'End')) step(cursor, [key === 'Home' ? -1 : 1, 0], true, shiftKey);
  else if (move && !altKey) step(cursor, move, control, shiftKey);
  else if (key === 'F2') cursor.open();
  else if (key === 'Delete' || key === 'Backspace') cursor[control ? 'deleteRows' : 'clear']();
  else if (control && key.toLowerCase() === 'a') {
    cursor.go(0, 0);
    cursor.extend(Infinity, Infinity);
  } else return false;
  return true;
}
