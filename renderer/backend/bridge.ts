import type { AppEvent, Bridge, Call, Reply } from '../../shared/protocol.ts';
import { ChangeSocket } from './change-socket.ts';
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
const LONGEST_BY_SOCKET = 100_000;

function loopbackBridge(): Bridge {
  const token = takeToken('token');
  const headers = { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' };
  const socket = new ChangeSocket(token);

  let isLeaving = false;
  const leave = (): void => {
    isLeaving = true;
    setTimeout(() => (isLeaving = false), 1000);
  };
  // Ahead of the page's own listener, whose last edits must outlive the page.
  addEventListener('beforeunload', leave, { capture: true });

  let tell: (event: AppEvent) => void = () => undefined;
  const post = (body: string, keepalive = false): Promise<Response | null> =>
    fetch('/call', { method: 'POST', headers, body, keepalive }).catch(() => null);

  /** The change may have been made, so it is not sent again. */
  async function afterLostReply(): Promise<Reply> {
    const response = await post(JSON.stringify({ name: 'app.state', input: {} }));
    if (!response?.ok) return failed(troubleWith(response));
    tell({ kind: 'missed' });
    socket.openSoon();
    return failed('Sixwatch’s answer was lost on the way. Look whether that was done, before you do it again.');
  }

  async function call(sent: Call): Promise<Reply> {
    const body = JSON.stringify(sent);
    if (sent.follows && socket.isFree && !isLeaving && body.length < LONGEST_BY_SOCKET)
      return (await socket.send(body)) ?? afterLostReply();
    const keepalive = isLeaving && new Blob([body]).size < MOST_KEPT_ALIVE;
    const response = await post(body, keepalive);
    if (response && !response.ok) return failed(troubleWith(response));
    const reply = (await response?.json().catch(() => null)) as Reply | null | undefined;
    return reply ?? (sent.follows ? afterLostReply() : failed(troubleWith(null)));
  }

  function listen(listener: (event: AppEvent) => void, ticket = ''): () => void {
    tell = listener;
    let wasOpen = false;
    function opened(): void {
      // Whatever changed before the stream opened was not heard.
      listener({ kind: 'app' });
      if (wasOpen) listener({ kind: 'missed' });
      wasOpen = true;
      socket.openSoon();
    }
    return followEvents(`/events?own=${ticket}`, token, { opened, heard: listener });
  }

  return { call, listen };
}

function failed(message: string): Reply {
  return { kind: 'failed', failure: { code: 'unreadable', message } };
}

function troubleWith(response: Response | null): string {
  if (!response) return 'Sixwatch is no longer running. Start it again: all that you did before this is saved.';
  if (response.status === 413) return 'That is more than Sixwatch takes at once.';
  return 'This page is not let in. Open the whole address that Sixwatch printed when it started.';
}
