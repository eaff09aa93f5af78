import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Arch, build, Platform } from 'electron-builder';

export const root = resolve(import.meta.dirname, '../..');

/** Electron's binary holds its fuses after this mark: a version, their number, and a digit for each. */
const FUSE_MARK = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX';
const FUSES_AS_SHIPPED = '\x01\x08' + '10110001';

/**
 * Packs dist/ for Linux with the real configuration, around a stub of Electron, so that nothing is downloaded. The
 * deb is taken as far as the arguments for its tool, which would be a download too.
 */
export async function packOffline(folder: string) {
  const electronDist = join(folder, 'stub');
  mkdirSync(join(electronDist, 'resources'), { recursive: true });
  writeFileSync(join(electronDist, 'electron'), FUSE_MARK + FUSES_AS_SHIPPED, { mode: 0o755 });

  const deb = { args: [] as string[], desktopEntry: '', mimeTypes: '' };
  await build({
    projectDir: root,
    targets: Platform.LINUX.createTarget('deb', Arch[process.arch]),
    publish: 'never',
    config: { extends: './electron.config.ts', electronDist, directories: { output: join(folder, 'release') } },
    async effectiveOptionComputed([args, desktopFile]) {
      const [mimeFile] = args.find((arg) => arg.includes('=/usr/share/mime/')).split('=');
      deb.args = args;
      deb.desktopEntry = readFileSync(desktopFile, 'utf8');
      deb.mimeTypes = readFileSync(mimeFile, 'utf8');
      return true;
    },
  });

  const app = join(folder, 'release', process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`);
  return { binary: join(app, 'sixwatch'), archive: join(app, 'resources', 'app.asar'), deb };
}
