const RETRY_MS = 1000;

type Following<Message> = {
  opened?: () => void;
  heard: (message: Message) => void;
  lost?: () => void;
};

/** Takes the token out of the address, and keeps it under `name` for as long as the tab lives. */
export function takeToken(name: string): string {
  const token = new URLSearchParams(location.hash.slice(1)).get('token');
  if (token) {
    sessionStorage.setItem(name, token);
    history.replaceState(null, '', location.pathname);
  }
  // A restarted server's address differs only after the #, and a browser loads nothing for that.
  addEventListener('hashchange', () => location.reload());
  return sessionStorage.getItem(name) ?? '';
}

/** Reads a stream of the loopback server's, and opens it again whenever it breaks. Returns the function that stops. */
export function followEvents<Message>(
  path: string,
  token: string,
  { opened, heard, lost }: Following<Message>,
): () => void {
  const stop = new AbortController();

  async function read(): Promise<void> {
    const response = await fetch(path, { headers: { Authorization: `Bearer ${token}` }, signal: stop.signal });
    if (!response.ok || !response.body) return;
    opened?.();
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = '';
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      // Only the new chunk is searched, as one line may hold a whole picture.
      const [first = '', ...others] = chunk.value.split('\n');
      const lines = [unfinished + first, ...others];
      unfinished = lines.pop() ?? '';
      for (const line of lines) if (line.startsWith('data:')) heard(JSON.parse(line.slice(5)) as Message);
    }
  }

  void (async () => {
    while (!stop.signal.aborted) {
      await read().catch(() => undefined);
      lost?.();
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  })();
  return () => stop.abort();
}
