import type { Backend } from '../backend/backend.svelte.ts';
import { PanelFault } from '../ui/panel-fault.ts';

/** An error that comes with every frame is reported once in this time. */
const REPEATS_AFTER_MS = 5000;

function detailsOf(error: unknown): string {
  if (error instanceof PanelFault) return `${error.message}\n${detailsOf(error.cause)}`;
  if (!(error instanceof Error)) return String(error);
  // Only Chromium begins a stack with the message.
  return error.stack?.includes(error.message) ? error.stack : `${String(error)}\n${error.stack ?? ''}`;
}

/** Sends whatever the window throws to the error log, for as long as the page lives. */
export function logErrors(backend: Backend): void {
  const recent = new Set<string>();

  function report(error: unknown): void {
    const details = detailsOf(error);
    if (recent.has(details)) return;
    recent.add(details);
    setTimeout(() => recent.delete(details), REPEATS_AFTER_MS);
    void backend.read('app.logError', { details });
    if (error instanceof PanelFault) return;
    const text = 'Sixwatch met a fault of its own. Your campaign is safe, and the error log has the details.';
    backend.notice = { tone: 'failure', text };
  }

  // The browser's own remarks, as on a ResizeObserver's loop, come with no error.
  addEventListener('error', ({ error }) => error !== null && report(error));
  addEventListener('unhandledrejection', ({ reason }) => report(reason));
}
