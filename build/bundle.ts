// Usage: node build/bundle.ts [OUT_DIR]
import { cpSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, relative, resolve } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { build, mergeConfig, normalizePath, type InlineConfig, type Plugin } from 'vite';
import manifest from '../package.json' with { type: 'json' };

const root = resolve(import.meta.dirname, '..');
const outDir = resolve(process.argv[2] ?? join(root, 'dist'));

const common: InlineConfig = {
  root,
  configFile: false,
  envDir: false,
  publicDir: false,
  logLevel: 'warn',
  // A slow machine is nothing to warn a GM about.
  build: { rolldownOptions: { checks: { bundlerTimings: false } } },
};

const forNode: InlineConfig = {
  ssr: { noExternal: true, external: [...Object.keys(manifest.dependencies), 'electron'] },
  build: { ssr: true, target: 'node24', emptyOutDir: false },
};

/** The command line and Electron's main process share their chunks, so the core is in the build once. */
function hosts(into: string): InlineConfig {
  return mergeConfig(forNode, {
    build: {
      outDir: into,
      license: { fileName: 'chunks/licences.md' },
      rolldownOptions: {
        input: { 'cli/main': 'main/hosts/cli/main.ts', 'electron/main': 'main/hosts/electron/main.ts' },
        output: { entryFileNames: '[name].js', chunkFileNames: 'chunks/[name]-[hash].js' },
      },
    },
  } satisfies InlineConfig);
}

/** A sandboxed preload must be one CommonJS file. */
function preload(into: string, name = 'preload'): InlineConfig {
  return mergeConfig(forNode, {
    build: {
      outDir: into,
      rolldownOptions: {
        input: `main/hosts/electron/${name}.ts`,
        output: { format: 'cjs', entryFileNames: `electron/${name}.cjs` },
      },
    },
  } satisfies InlineConfig);
}

/** One file that imports no other, so that a packaged app need keep only this outside its archive. */
function worker(into: string): InlineConfig {
  return mergeConfig(forNode, {
    build: {
      outDir: into,
      rolldownOptions: {
        input: 'main/hosts/worker/main.ts',
        output: { format: 'cjs', entryFileNames: 'chunks/worker.cjs' },
      },
    },
  } satisfies InlineConfig);
}

/** What pdf.js asks for by name as a page needs it: character maps, fonts, and the decoders of scans. */
function copyPdfData(into: string): void {
  for (const folder of ['cmaps', 'standard_fonts', 'wasm']) {
    cpSync(join(root, 'node_modules/pdfjs-dist', folder), join(into, 'renderer/pdf', folder), {
      recursive: true,
      filter: (path) => !/\.wasm$|quickjs|qcms/i.test(basename(path)),
    });
  }
}

const leanIcons: Plugin = {
  name: 'lean-icons',
  enforce: 'pre',
  resolveId: (id, importer) =>
    id === '../Icon.svelte' && importer?.includes('@lucide')
      ? normalizePath(join(root, 'renderer/ui/LeanIcon.svelte'))
      : null,
};

function renderer(into: string): InlineConfig {
  return {
    root: join(root, 'renderer'),
    plugins: [leanIcons, svelte({ configFile: false }), { name: 'pdf-data', closeBundle: () => copyPdfData(into) }],
    build: {
      outDir: join(into, 'renderer'),
      emptyOutDir: false,
      license: { fileName: 'licences.md' },
      rolldownOptions: {
        input: ['index', 'player'].map((page) => join(root, 'renderer', `${page}.html`)),
        // What both pages share nearly all runs at the start, so V8 is told to compile it off the main thread.
        output: { postBanner: ({ name }) => (name === 'base' ? '//# allFunctionsCalledOnLoad' : '') },
      },
      // The content security policy takes fonts as files only.
      assetsInlineLimit: 0,
      // The page is read from disk, where the size of a chunk matters little.
      chunkSizeWarningLimit: 2000,
      reportCompressedSize: false,
    },
  };
}

/** Makes the folder an app that Node and Electron can run wherever it stands. */
function writeManifest(): void {
  const { name, productName, version, type } = manifest;
  const app = { name, productName, version, type, main: 'electron/main.js' };
  writeFileSync(join(outDir, 'package.json'), JSON.stringify(app, null, 2));
}

const STAGING = '.staging-';
/** Where the command line keeps what V8 has made of the last build. */
const COMPILED = 'compiled';

if (relative(outDir, root) === '') throw new Error("A build in the project's root would replace its source.");
mkdirSync(outDir, { recursive: true });
for (const name of readdirSync(outDir).filter((name) => name.startsWith(STAGING) || name === COMPILED)) {
  rmSync(join(outDir, name), { recursive: true, force: true });
}

const staging = mkdtempSync(join(outDir, STAGING));

/** Builds aside and then moves into place, so that a failed build leaves the last good one whole. */
async function replaceWith(...parts: ((into: string) => InlineConfig)[]): Promise<void> {
  for (const part of parts) await build(mergeConfig(common, part(staging)));
  for (const name of readdirSync(staging)) {
    rmSync(join(outDir, name), { recursive: true, force: true });
    renameSync(join(staging, name), join(outDir, name));
  }
}

try {
  writeManifest();
  await replaceWith(hosts, preload, (into) => preload(into, 'player-preload'), worker);
  await replaceWith(renderer);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
} finally {
  rmSync(staging, { recursive: true, force: true });
}
