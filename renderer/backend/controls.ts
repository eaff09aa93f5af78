/**
 * A tick or a menu shows what was picked at once. If the command that it sends is refused, no new value comes to correct
 * it, so what it showed before is noted here as the GM reaches for it.
 */
type Control = HTMLInputElement | HTMLSelectElement;
type Held = { putBack: () => void; waiting: number };

const held = new WeakMap<Control, Held>();
let lastChange: Event | undefined;

function controlAt(target: EventTarget | null): Control | undefined {
  const found = target instanceof Element ? (target.closest('label')?.control ?? target) : null;
  const isTick = found instanceof HTMLInputElement && ['checkbox', 'radio'].includes(found.type);
  return isTick || found instanceof HTMLSelectElement ? found : undefined;
}

/** Radio buttons change together. */
function groupOf(control: Control): [Control, ...Control[]] {
  const [first = control, ...others] = control.type === 'radio' ? document.getElementsByName(control.name) : [];
  return [first, ...others] as [Control, ...Control[]];
}

function asShown(control: Control): () => void {
  if (control instanceof HTMLSelectElement) {
    const { value } = control;
    return () => void (control.value = value);
  }
  const ticks = (groupOf(control) as HTMLInputElement[]).map((box) => ({ box, was: box.checked }));
  return () => ticks.forEach(({ box, was }) => (box.checked = was));
}

function reach({ target }: Event): void {
  const control = controlAt(target);
  if (!control) return;
  const [leader] = groupOf(control);
  if (!held.get(leader)?.waiting) held.set(leader, { putBack: asShown(control), waiting: 0 });
}

export function watchControls(): void {
  for (const type of ['pointerdown', 'keydown', 'focusin']) addEventListener(type, reach, { capture: true });
  addEventListener('change', (event) => (lastChange = event), { capture: true });
}

/** If a control's change is being handled right now, gives the function to tell whether its command was done. */
export function controlInHand(): ((isDone: boolean) => void) | undefined {
  const control = lastChange?.eventPhase ? controlAt(lastChange.target) : undefined;
  const before = control && held.get(groupOf(control)[0]);
  if (!before) return undefined;
  const asPicked = asShown(control);
  before.waiting += 1;
  return (isDone) => {
    before.waiting -= 1;
    if (isDone) before.putBack = asPicked;
    else if (before.waiting === 0) before.putBack();
  };
}
