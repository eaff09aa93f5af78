/**
 * The first click of two often puts something else under the pointer: the next fighter's attack, the next row's
 * Remove. So the second is dropped, except on a control marked `data-repeats`.
 */
export function dropSecondClick(event: MouseEvent): void {
  const control = event.target instanceof Element && event.target.closest('button');
  if (event.detail !== 2 || !control || control.closest('[data-repeats]')) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}
