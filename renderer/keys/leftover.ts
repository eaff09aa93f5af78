const isInDialog = (element: Element): boolean => element.closest('dialog, [role=dialog], [role=menu]') !== null;

/**
 * A button keeps the focus after the mouse or its own key has pressed it. Enter is then meant for the action in hand,
 * and not to press it again. One that the GM has gone to with Tab keeps its Enter.
 */
export class LeftoverFocus {
  #button: Element | null = null;

  clicked({ target, detail, isTrusted }: MouseEvent): void {
    if (!(target instanceof Element) || isInDialog(target)) return;
    this.#button = detail > 0 || !isTrusted ? target.closest('button') : null;
  }

  focused({ target }: FocusEvent): void {
    if (target instanceof Element && target !== this.#button && !isInDialog(target)) this.#button = null;
  }

  yields({ key, target, defaultPrevented }: KeyboardEvent): boolean {
    const button = this.#button;
    if (key !== 'Enter' || defaultPrevented || !button || target !== button) return false;
    return !button.matches('[aria-haspopup][aria-expanded=true]');
  }
}
