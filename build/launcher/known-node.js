const { statSync, writeFileSync } = require('node:fs');
const { homedir } = require('node:os');
const { join, resolve } = require('node:path');
const { readJson } = require('./fresh.js');

const NODE_MAJOR = 24;

/** @returns {string} Where a fetched Node is kept, for every copy of the project. */
function cacheFolder() {
  const { SIXWATCH_CACHE, LOCALAPPDATA, XDG_CACHE_HOME } = process.env;
  if (SIXWATCH_CACHE) return resolve(SIXWATCH_CACHE);
  if (process.platform === 'win32') return join(LOCALAPPDATA || homedir(), 'sixwatch', 'Cache');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches', 'sixwatch');
  return join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'sixwatch');
}

function notePath() {
  return join(cacheFolder(), `node-${NODE_MAJOR}.json`);
}

/** @returns {string | null} This Node if it is new enough, or else the one last found, unless it has changed since. */
function knownNode() {
  if (parseInt(process.versions.node, 10) >= NODE_MAJOR) return process.execPath;
  const note = /** @type {{ path: string, modified: number } | null} */ (readJson(notePath()));
  return note && statSync(note.path, { throwIfNoEntry: false })?.mtimeMs === note.modified ? note.path : null;
}

/**
 * @param {string} path A Node that has been seen to run.
 * @returns {void}
 */
function rememberNode(path) {
  writeFileSync(notePath(), JSON.stringify({ path, modified: statSync(path).mtimeMs }));
}

module.exports = { cacheFolder, knownNode, NODE_MAJOR, rememberNode };
