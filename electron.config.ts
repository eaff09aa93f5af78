import type { Configuration } from 'electron-builder';

const { CSC_LINK, CSC_NAME, GITHUB_REPOSITORY, GITHUB_SERVER_URL } = process.env;

/** What the app loads on one system, as Node names it. All else that it imports is bundled into dist/. */
function filesFor(platform: NodeJS.Platform): string[] {
  return [
    'dist/{chunks,electron,renderer}/**',
    'LICENSE',
    // SQLite's source, and the headers for compiling it: the package's own binary is used instead.
    '!node_modules/better-sqlite3/{deps,src}/**',
    '!node_modules/node-addon-api/**',
    `!node_modules/better-sqlite3/prebuilds/!(${platform}-\${arch}).node`,
  ];
}

export default {
  appId: 'app.sixwatch.desktop',
  directories: { output: 'release', buildResources: 'build' },
  artifactName: '${productName}-${version}-${os}-${arch}.${ext}',
  extraMetadata: {
    // By this name a Linux desktop matches the window to its launcher and icon.
    desktopName: 'sixwatch.desktop',
    // No deb is built without this field, though it may be empty.
    homepage: GITHUB_REPOSITORY ? `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}` : '',
  },
  // better-sqlite3 ships N-API binaries, which Electron loads as they are, but not from inside an archive.
  npmRebuild: false,
  // A worker thread, too, is started from a real file.
  asarUnpack: ['node_modules/better-sqlite3/prebuilds/**', 'dist/chunks/*.cjs'],
  // The app never uses the internet, so it has no feed of updates.
  publish: null,
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
    // There are no cookies, and a key for them would have the system ask for the keychain.
    enableCookieEncryption: false,
  },
  fileAssociations: [
    {
      ext: 'sixwatch',
      name: 'Sixwatch campaign',
      description: 'Sixwatch campaign',
      mimeType: 'application/x-sixwatch',
      role: 'Editor',
    },
  ],
  linux: {
    target: ['AppImage', 'deb'],
    files: filesFor('linux'),
    // A lone PNG would be installed at its own size only, where icon themes do not look.
    icon: 'build/icon.svg',
    category: 'Game;RolePlaying',
    synopsis: 'An offline assistant for game masters',
    maintainer: 'The Sixwatch maintainers',
    syncDesktopName: true,
  },
  deb: { packageCategory: 'games' },
  mac: {
    target: { target: 'dmg', arch: ['arm64', 'x64'] },
    files: filesFor('darwin'),
    icon: 'build/icon.png',
    category: 'public.app-category.role-playing-games',
    // Setting the fuses breaks Electron's own signature, and Apple's chips run nothing unsigned. '-' signs ad hoc.
    ...(CSC_LINK || CSC_NAME ? {} : { identity: '-', hardenedRuntime: false }),
  },
  win: { target: 'nsis', files: filesFor('win32'), icon: 'build/icon.png' },
  // Only an install for all users registers the file type.
  nsis: { perMachine: true },
} satisfies Configuration;
