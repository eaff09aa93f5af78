import type { Configuration } from 'electron-builder';

export default {
  appId: 'app.sixwatch.desktop',
  directories: { output: 'release', buildResources: 'build' },
  files: [
    'dist/{chunks,electron,renderer}/**',
    // SQLite's source, and the headers for compiling it: the package's own binaries are used instead.
    '!node_modules/better-sqlite3/{deps,src}/**',
    '!node_modules/node-addon-api/**',
  ],
  // better-sqlite3 ships N-API binaries, which Electron loads as they are, but not from inside an archive.
  npmRebuild: false,
  // A worker thread, too, is started from a real file.
  asarUnpack: ['node_modules/better-sqlite3/prebuilds/**', 'dist/chunks/worker.cjs'],
  // The app never uses the internet, so it has no feed of updates.
  publish: null,
  fileAssociations: [
    {
      ext: 'sixwatch',
      name: 'Sixwatch campaign',
      description: 'Sixwatch campaign',
      mimeType: 'application/x-sixwatch',
      role: 'Editor',
    },
  ],
  linux: { target: 'AppImage', category: 'Game' },
  mac: { target: 'dmg', category: 'public.app-category.role-playing-games' },
  win: { target: 'nsis' },
  // Only an install for all users registers the file type.
  nsis: { perMachine: true },
} satisfies Configuration;
