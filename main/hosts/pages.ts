import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { getMimeType } from 'hono/utils/mime';

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  // Svelte and bits-ui place things with style attributes, which can neither run code nor reach another origin.
  "style-src-attr 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const HEADERS = {
  'Content-Security-Policy': CONTENT_SECURITY_POLICY,
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-cache',
};

/** Plain names, none starting with a dot, so that no address leads out of the folder. */
const BUILT_FILE = /^(\/[\w-][\w.-]*)+$/;

/** Answers a request for a file of the built renderer, with the same policy under every host. */
export async function servePage(folder: string, url: string): Promise<Response> {
  const { pathname } = new URL(url);
  const name = pathname === '/' ? '/index.html' : pathname;
  const body = BUILT_FILE.test(name) ? await readFile(join(folder, name)).catch(() => null) : null;
  if (!body) return new Response('Sixwatch has no such page.', { status: 404, headers: HEADERS });
  return new Response(body, { headers: { ...HEADERS, 'Content-Type': getMimeType(name) ?? 'text/plain' } });
}
