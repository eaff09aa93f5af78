import type { AppEvent, Bridge, Call, Reply } from '../../shared/protocol.ts';
import { followEvents, takeToken } from './events.ts';

declare global {
  interface Window {
    sixwatch?: Bridge;
  }
}

/** The preload's bridge in Electron, and the loopback server's in a browser. */
export function findBridge(): Bridge {
  return window.sixwatch ?? loopbackBridge();
}

/** A browser refuses a longer request that is to outlive its page. */
const MOST_KEPT_ALIVE = 64 * 1024;

function loopbackBridge(): Bridge {
  const token = takeToken('token');
  const headers = { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' };

  let isLeaving = false;
  const leave = (): void => {
    isLeaving = true;
    setTimeout(() => (isLeaving = false), 1000);
  };
  // Ahead of the page's own listener, whose last edits must outlive the page.
  addEventListener('beforeunload', leave, { capture: true });

  async function call(sent: Call): Promise<Reply> {
    const body = JSON.stringify(sent);
    const keepalive = isLeaving && new Blob([body]).size < MOST_KEPT_ALIVE;
    const response = await fetch('/call', { method: 'POST', headers, body, keepalive }).catch(() => null);
    if (response?.ok) return (await response.json()) as Reply;
    return { kind: 'failed', failure: { code: 'unreadable', message: troubleWith(response) } };
  }

  function listen(listener: (event: AppEvent) => void): () => void {
    // Whatever changed before the stream opened was not heard.
    return followEvents('/events', token, { opened: () => listener({ kind: 'app' }), heard: listener });
  }

  return { call, listen };
}

function troubleWith(response: Response | null): string {
  if (!response) return 'Sixwatch is no longer running. Start it again: all that you did before this is saved.';
  if (response.status === 413) return 'That is more than Sixwatch takes at once.';
  return 'This page is not let in. Open the whole address that Sixwatch printed when it started.';
}
