import type { AppEvent, Bridge, Call, Reply } from '../../shared/protocol.ts';

declare global {
  interface Window {
    sixwatch?: Bridge;
  }
}

const RETRY_MS = 1000;

/** The preload's bridge in Electron, and the loopback server's in a browser. */
export function findBridge(): Bridge {
  return window.sixwatch ?? loopbackBridge();
}

function takeToken(): string {
  const token = new URLSearchParams(location.hash.slice(1)).get('token');
  if (token) {
    sessionStorage.setItem('token', token);
    history.replaceState(null, '', location.pathname);
  }
  return sessionStorage.getItem('token') ?? '';
}

function loopbackBridge(): Bridge {
  const headers = { Authorization: `Bearer ${takeToken()}`, 'Content-Type': 'application/json' };
  // A restarted server's address differs only after the #, and a browser loads nothing for that.
  addEventListener('hashchange', () => location.reload());

  async function call(body: Call): Promise<Reply> {
    const response = await fetch('/call', { method: 'POST', headers, body: JSON.stringify(body) }).catch(() => null);
    if (response?.ok) return (await response.json()) as Reply;
    return { kind: 'failed', failure: { code: 'unreadable', message: troubleWith(response) } };
  }

  async function readEvents(listener: (event: AppEvent) => void, signal: AbortSignal): Promise<void> {
    const response = await fetch('/events', { headers, signal });
    if (!response.ok || !response.body) return;
    // Whatever changed before the stream opened was not heard.
    listener({ kind: 'app' });
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = '';
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const lines = (unfinished + chunk.value).split('\n');
      unfinished = lines.pop() ?? '';
      for (const line of lines) if (line.startsWith('data:')) listener(JSON.parse(line.slice(5)) as AppEvent);
    }
  }

  function listen(listener: (event: AppEvent) => void): () => void {
    const stop = new AbortController();
    void (async () => {
      while (!stop.signal.aborted) {
        await readEvents(listener, stop.signal).catch(() => undefined);
        await new Promise((resume) => setTimeout(resume, RETRY_MS));
      }
    })();
    return () => stop.abort();
  }

  return { call, listen };
}

function troubleWith(response: Response | null): string {
  if (!response) return 'Sixwatch is no longer running. Start it again: all that you did before this is saved.';
  if (response.status === 413) return 'That is more than Sixwatch takes at once.';
  return 'This page is not let in. Open the whole address that Sixwatch printed when it started.';
}
