import type { MenuItemConstructorOptions as Item } from 'electron';
import type { MenuItem } from '../../../shared/protocol.ts';
import type { AppState } from '../../../shared/views/app.ts';

export type MenuActions = {
  tellWindow(item: MenuItem, path?: string): void;
  editText(step: 'undo' | 'redo'): void;
};

const SEPARATOR: Item = { type: 'separator' };

/**
 * The page undoes the campaign at the key press itself, so the key must never do so again from here. Elsewhere the
 * menu only shows the key. On macOS it gets the presses that the page leaves alone, and text fields rely on that.
 */
function historyItem(step: 'undo' | 'redo', label: string, accelerator: string, actions: MenuActions): Item {
  return {
    label,
    accelerator,
    registerAccelerator: false,
    // Choosing the item with the arrow keys counts as an accelerator too, but has no Command key.
    click: (_item, _window, event) =>
      event.triggeredByAccelerator && event.metaKey ? actions.editText(step) : actions.tellWindow(step),
  };
}

function fileMenu({ open, recent }: AppState, actions: MenuActions): Item[] {
  const recentItems = recent.map(({ name, path, missing }): Item => ({
    // A single ampersand would mark a shortcut letter.
    label: name.replaceAll('&', '&&'),
    enabled: !missing,
    click: () => actions.tellWindow('open', path),
  }));
  return [
    { label: 'New campaign…', accelerator: 'CmdOrCtrl+N', click: () => actions.tellWindow('new') },
    { label: 'Open…', accelerator: 'CmdOrCtrl+O', click: () => actions.tellWindow('open') },
    { label: 'Open recent', enabled: recentItems.length > 0, submenu: recentItems },
    { label: 'Close campaign', enabled: open !== null, click: () => actions.tellWindow('close') },
    SEPARATOR,
    { label: 'Print…', accelerator: 'CmdOrCtrl+P', enabled: open !== null, click: () => actions.tellWindow('print') },
    SEPARATOR,
    { role: process.platform === 'darwin' ? 'close' : 'quit' },
  ];
}

export function menuTemplate(state: AppState, actions: MenuActions): Item[] {
  const edit: Item[] = [
    historyItem('undo', 'Undo', 'CmdOrCtrl+Z', actions),
    historyItem('redo', 'Redo', 'Shift+CmdOrCtrl+Z', actions),
    SEPARATOR,
    { role: 'cut' },
    { role: 'copy' },
    { role: 'paste' },
    { role: 'selectAll' },
  ];
  const menus: Item[] = [
    { label: '&File', submenu: fileMenu(state, actions) },
    { label: '&Edit', submenu: edit },
    { role: 'viewMenu' },
    { role: 'windowMenu' },
  ];
  return process.platform === 'darwin' ? [{ role: 'appMenu' }, ...menus] : menus;
}
