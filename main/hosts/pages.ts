import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';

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

const TYPES: Partial<Record<string, string>> = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.mjs': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.ttf': 'font/ttf',
  '.woff2': 'font/woff2',
};

type Page = { status: number; headers: Record<string, string>; body: Buffer<ArrayBuffer> | string };

/** The answer to a request for a file of the built renderer, with the same policy under every host. */
export async function pageAt(folder: string, path: string): Promise<Page> {
  const name = path === '/' ? '/index.html' : path;
  const body = BUILT_FILE.test(name) ? await readFile(join(folder, name)).catch(() => null) : null;
  const type = (body && TYPES[extname(name)]) ?? 'text/plain; charset=utf-8';
  return {
    status: body ? 200 : 404,
    headers: { ...HEADERS, 'Content-Type': type },
    body: body ?? 'Sixwatch has no such page.',
  };
}
