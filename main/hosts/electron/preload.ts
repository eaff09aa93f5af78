import { contextBridge, ipcRenderer } from 'electron';
import type { AppEvent, Bridge, Reply } from '../../../shared/protocol.ts';
import { CALL, EVENT } from './channels.ts';

const bridge: Bridge = {
  call: (call) => ipcRenderer.invoke(CALL, call) as Promise<Reply>,
  listen(listener) {
    // Electron's own event stays here, since it would hand ipcRenderer to the page.
    const relay = (_: unknown, event: AppEvent) => listener(event);
    ipcRenderer.on(EVENT, relay);
    return () => void ipcRenderer.removeListener(EVENT, relay);
  },
};

contextBridge.exposeInMainWorld('sixwatch', bridge);
