const isInDialog = (element: Element): boolean => element.closest('dialog, [role=dialog], [role=menu]') !== null;

/**
 * A button keeps the focus after the mouse or its own key has pressed it. Enter is then meant for the action in hand,
 * and not to press it again, and so are the arrows after a click on a tick. What the GM has gone to with Tab keeps its keys.
 */
class LeftoverFocus {
  #control: Element | null = null;

  clicked({ target, detail, isTrusted }: MouseEvent): void {
    if (!(target instanceof Element) || isInDialog(target)) return;
    this.#control = detail > 0 || !isTrusted ? target.closest('button, [type=radio], [type=checkbox]') : null;
  }

  focused({ target }: FocusEvent): void {
    if (target instanceof Element && target !== this.#control && !isInDialog(target)) this.#control = null;
  }

  holds(element: Element | null): boolean {
    return element === this.#control;
  }

  yields({ key, target, defaultPrevented }: KeyboardEvent): boolean {
    const control = this.#control;
    if (defaultPrevented || !control || target !== control) return false;
    if (control instanceof HTMLInputElement) return key.startsWith('Arrow');
    return key === 'Enter' && !control.matches('[aria-haspopup][aria-expanded=true]');
  }
}

export const leftover = new LeftoverFocus();
