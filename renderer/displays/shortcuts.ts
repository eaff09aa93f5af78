import type { Display, Shortcut } from '../../shared/display.ts';

/** A button that bears only a sign goes by its hint. */
function spelledOut(buttons: Shortcut[] | undefined, beside: string): Shortcut[] {
  return (buttons ?? []).map((button) => {
    const isSign = !/\p{L}/u.test(button.label);
    return { ...button, label: isSign && button.hint ? button.hint : `${button.label}: ${beside}` };
  });
}

/** Every button of the displays, with a label that makes sense away from them. */
export function shortcutsIn(displays: Display[]): Shortcut[] {
  return displays.flatMap((display) => [
    ...spelledOut(display.buttons, display.label),
    ...(display.kind === 'list' ? display.entries.flatMap(({ text, buttons }) => spelledOut(buttons, text)) : []),
    ...(display.kind === 'bands' ? display.bands.flatMap(({ label, buttons }) => spelledOut(buttons, label)) : []),
  ]);
}
