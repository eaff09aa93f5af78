import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { extractAll } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { parseAst } from 'vite';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { packOffline, root } from './packed.ts';

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
    .sort();

/** The modules that a syntax tree names, in `import()` too. */
function importsIn(node, found: string[] = []): string[] {
  if (typeof node?.source?.value === 'string') found.push(node.source.value);
  if (node && typeof node === 'object') for (const child of Object.values(node)) importsIn(child, found);
  return found;
}

// The package's SQLite is run, and it is the one for Linux.
describe.runIf(process.platform === 'linux')('the packaged app', () => {
  const sqlite = `node_modules/better-sqlite3/prebuilds/linux-${process.arch}.node`;
  let folder: string;
  let packed: Awaited<ReturnType<typeof packOffline>>;
  /** The archive as Electron shows it to the app: a folder of the same name, with the unpacked files beside it. */
  let app: string;
  let files: string[];

  beforeAll(async () => {
    folder = realpathSync(mkdtempSync(join(tmpdir(), 'sixwatch-package-')));
    packed = await packOffline(folder);
    app = join(folder, 'app.asar');
    extractAll(packed.archive, app);
    cpSync(`${packed.archive}.unpacked`, `${app}.unpacked`, { recursive: true });
    files = filesIn(app);
  }, 240_000);
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  it('holds the main process, both preloads, both pages, and all else that was built for them', () => {
    const { main } = JSON.parse(readFileSync(join(app, 'package.json'), 'utf8'));
    const named = [
      ...['preload.cjs', 'player-preload.cjs'].map((name) => `dist/electron/${name}`),
      ...['index.html', 'player.html', 'licences.md'].map((name) => `dist/renderer/${name}`),
    ];
    const built = filesIn(join(root, 'dist')).filter((path) => /^(chunks|electron|renderer)\//.test(path));
    const wanted = [main, 'LICENSE', ...named, ...built.map((path) => `dist/${path}`)];
    expect(wanted.filter((path) => !files.includes(path))).toEqual([]);
  });

  it('imports nothing but its own files, Node, Electron and SQLite', () => {
    const reached = new Set(['dist/electron/main.js']);
    const outside = new Set<string>();
    for (const path of reached) {
      for (const name of importsIn(parseAst(readFileSync(join(app, path), 'utf8')))) {
        const own = join(dirname(path), name);
        if (files.includes(own)) reached.add(own);
        else if (!isBuiltin(name)) outside.add(name);
      }
    }
    expect([...outside].sort()).toEqual(['better-sqlite3', 'electron']);
  });

  it.each(['preload', 'player-preload'])('has a %s that needs only Electron, as the sandbox demands', (name) => {
    const script = readFileSync(join(app, `dist/electron/${name}.cjs`), 'utf8');
    expect(script.match(/\brequire\(.*?\)/g)).toEqual(['require("electron")']);
  });

  it('keeps the worker and its own system’s SQLite outside the archive', () => {
    const unpacked = filesIn(`${app}.unpacked`);
    expect(unpacked).toContain('dist/chunks/worker.cjs');
    expect(unpacked).toContain(sqlite);
    expect(files.filter((path) => path.endsWith('.node'))).toEqual([sqlite]);
  });

  it('holds no tests, no source, and no other package', () => {
    const expected = /^(package\.json|LICENSE|dist\/(chunks|electron|renderer)\/.*|node_modules\/better-sqlite3\/.*)$/;
    expect(files.filter((path) => !expected.test(path))).toEqual([]);
    expect(files.filter((path) => /\btests?\/|\.(test|spec|bench)\.|\.(ts|svelte|map|[ch](pp)?)$/.test(path))).toEqual(
      [],
    );
  });

  it('makes a campaign and runs a playtest with those files alone', () => {
    // The command line stands in for Electron, whose chunks it shares. Electron starts no thread from the archive.
    const copy = join(folder, 'run', 'app.asar');
    cpSync(app, copy, { recursive: true });
    cpSync(`${app}.unpacked`, `${copy}.unpacked`, { recursive: true });
    cpSync(join(root, 'dist/cli'), join(copy, 'dist/cli'), { recursive: true });
    rmSync(join(copy, 'dist/chunks/worker.cjs'));

    function run(...args: string[]) {
      const { status, stdout, stderr } = spawnSync(
        process.execPath,
        [join(copy, 'dist/cli/main.js'), ...args, '--json'],
        {
          cwd: folder,
          env: { SIXWATCH_HOME: folder },
          encoding: 'utf8',
          maxBuffer: Infinity,
        },
      );
      expect(status, stderr).toBe(0);
      return stdout;
    }
    run('new', 'moor.sixwatch', '--sample', 'paramo');
    expect(run('export', 'moor.sixwatch')).toContain('Páramo');
    expect(JSON.parse(run('simulate', join(root, 'docs/scenarios/warped.yaml'), '--fights', '50')).fights).toBe(50);
  });

  it('has its fuses set, so that the binary runs this app and nothing else', async () => {
    const wire = await getCurrentFuseWire(packed.binary);
    const on = Object.keys(wire).filter((fuse) => wire[fuse] === '1'.charCodeAt(0));
    expect(on.map((fuse) => FuseV1Options[fuse])).toEqual([
      'EnableEmbeddedAsarIntegrityValidation',
      'OnlyLoadAppFromAsar',
    ]);
  });

  it('gives a Linux desktop its icon, and campaigns to open with it', () => {
    const { args, desktopEntry, mimeTypes } = packed.deb;
    expect(args).toContain(`${join(root, 'build/icon.svg')}=/usr/share/icons/hicolor/scalable/apps/sixwatch.svg`);
    expect(mimeTypes).toMatch(/type="application\/x-sixwatch">\s*<glob pattern="\*\.sixwatch"/);
    expect(desktopEntry.split('\n')).toEqual(
      expect.arrayContaining([
        'Exec=/opt/Sixwatch/sixwatch %U',
        'Icon=sixwatch',
        'StartupWMClass=sixwatch',
        'MimeType=application/x-sixwatch;',
      ]),
    );
  });
});
