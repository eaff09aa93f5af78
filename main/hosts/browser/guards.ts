import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { Refusal } from '../../../shared/failure.ts';

/** Room for a 50 MB file in base64, and for what comes beside it. */
const LARGEST_CALL_MB = 128;

/** A request that is turned away before it reaches the core. */
export class Unwelcome extends Refusal {
  readonly status: number;

  constructor(status: 400 | 401 | 403 | 413, message: string) {
    super(status === 401 || status === 403 ? 'forbidden' : 'invalid', message);
    this.status = status;
  }
}

/** `Host` keeps out a site whose name was pointed at loopback, and `Origin` keeps out any other site's page. */
export function refuseStrangers({ headers: { host = '', origin }, socket }: IncomingMessage): void {
  const own = ['127.0.0.1', 'localhost'].some((name) => host === new URL(`http://${name}:${socket.localPort}`).host);
  if (own && (origin === undefined || origin === `http://${host}`)) return;
  throw new Unwelcome(403, 'Sixwatch answers only its own page, at the address that it printed.');
}

export function bearerOf({ headers: { authorization = '' } }: IncomingMessage): string | undefined {
  return /^Bearer +(.*)$/i.exec(authorization)?.[1];
}

export function requireToken(offered: string | undefined, token: string): void {
  const [given, wanted] = [Buffer.from(offered ?? ''), Buffer.from(token)];
  if (given.length === wanted.length && timingSafeEqual(given, wanted)) return;
  throw new Unwelcome(401, 'This page lacks the current token. Open the whole address that Sixwatch printed.');
}

function refuseIfLarge(bytes: number): void {
  if (bytes > LARGEST_CALL_MB * 2 ** 20)
    throw new Unwelcome(413, `That is more than the ${LARGEST_CALL_MB} MB that one call can carry.`);
}

/** The JSON that a call carries, whether or not it states its length. */
export async function bodyOf(request: IncomingMessage): Promise<unknown> {
  refuseIfLarge(Number(request.headers['content-length']));
  const chunks: Buffer[] = [];
  let bytes = 0;
  // Leaving the loop must not close the connection, on which the refusal has yet to go.
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    refuseIfLarge((bytes += chunk.length));
    chunks.push(chunk);
  }
  return callIn(Buffer.concat(chunks));
}

export function callIn(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    throw new Unwelcome(400, 'The call is not JSON.');
  }
}
