const { existsSync, readdirSync, readFileSync, statSync } = require('node:fs');
const { join } = require('node:path');

const root = join(__dirname, '..', '..');

/** Lists what the build was made from, and is there only while the build is whole. */
const STAMP = join(root, 'dist', 'sources.json');
/** npm writes this last of all, so it is there only after a whole install. */
const INSTALLED = 'node_modules/.package-lock.json';

const SOURCES = [
  'package.json',
  'package-lock.json',
  'tsconfig.base.json',
  'build/bundle.ts',
  'main',
  'shared',
  'renderer',
];

/** @typedef {[path: string, modified: number][]} Times */

/**
 * @param {string} path
 * @returns {unknown} Null where the file is missing or cut short.
 */
function readJson(path) {
  try {
    return JSON.parse(readFileSync(path, 'utf8'));
  } catch {
    return null;
  }
}

/**
 * @param {string} path
 * @returns {Times} Folders count too, since their time tells of a new file.
 */
function timesUnder(path) {
  const found = statSync(`${root}/${path}`, { throwIfNoEntry: false });
  if (!found) return [];
  const inside = found.isDirectory() ? readdirSync(`${root}/${path}`) : [];
  return [[path, found.mtimeMs], ...inside.flatMap((name) => timesUnder(`${path}/${name}`))];
}

/** @returns {Times} */
function sourceTimes() {
  return [INSTALLED, ...SOURCES].flatMap(timesUnder);
}

/**
 * @param {RegExp} [sources] Those to look at, if not all.
 * @returns {boolean}
 */
function isFresh(sources = /^/) {
  // An installed package comes built, and without its source.
  if (!existsSync(join(root, 'main'))) return true;
  const times = /** @type {Times | null} */ (readJson(STAMP));
  if (!times || !existsSync(join(root, 'dist', 'cli', 'main.js'))) return false;
  return times.every(
    ([path, modified]) =>
      !sources.test(path) || statSync(`${root}/${path}`, { throwIfNoEntry: false })?.mtimeMs === modified,
  );
}

module.exports = { INSTALLED, isFresh, readJson, root, sourceTimes, STAMP };
