const { spawnSync } = require('node:child_process');
const { mkdirSync, rmSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { cacheFolder, knownNode, NODE_MAJOR, rememberNode } = require('./known-node.js');
const { tell, withLock } = require('./lock.js');
const { npm, onPath } = require('./npm.js');

/** @typedef {import('./lock.js').Step} Step */

const onWindows = process.platform === 'win32';

/**
 * @param {string} node
 * @returns {string | null} The binary itself, behind any version manager's shim, if it is new enough.
 */
function tryNode(node) {
  const question = `parseInt(process.versions.node) >= ${NODE_MAJOR} ? process.execPath : ''`;
  const { status, stdout } = spawnSync(node, ['-p', question], { encoding: 'utf8' });
  return (status === 0 && stdout.trim()) || null;
}

/**
 * @param {Step} step
 * @param {string} folder
 */
async function fromCondaForge(step, folder) {
  const [micromamba] = onPath('micromamba');
  if (!micromamba) return null;
  const made = await step(micromamba, [
    'create',
    '-q',
    '-y',
    '-p',
    folder,
    '-c',
    'conda-forge',
    `nodejs=${NODE_MAJOR}`,
  ]);
  return made ? tryNode(join(folder, onWindows ? 'node.exe' : 'bin/node')) : null;
}

/**
 * @param {Step} step
 * @param {string} folder
 */
async function fromNpm(step, folder) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  // The package's install script is what picks the binary for this system.
  const made = await npm(step, process.execPath, folder, ['install', `node@${NODE_MAJOR}`, '--ignore-scripts=false']);
  return made ? tryNode(join(folder, 'node_modules', 'node', 'bin', onWindows ? 'node.exe' : 'node')) : null;
}

/** @param {Step} step */
async function fetchNode(step) {
  const folder = join(cacheFolder(), `node-${NODE_MAJOR}`);
  tell(`Node ${process.versions.node} is too old for Sixwatch. Fetching Node ${NODE_MAJOR} into ${folder}…`);
  for (const fetchInto of [fromCondaForge, fromNpm]) {
    rmSync(folder, { recursive: true, force: true });
    const node = await fetchInto(step, folder);
    if (node) return node;
  }
  throw new Error(`Node ${NODE_MAJOR} could not be fetched. Check the connection, or install it from nodejs.org.`);
}

/** @returns {Promise<string>} */
function findOrFetchNode() {
  return withLock(join(cacheFolder(), 'lock'), async (step) => {
    const fetchedMeanwhile = knownNode();
    if (fetchedMeanwhile) return fetchedMeanwhile;
    const node = onPath('node').map(tryNode).find(Boolean) || (await fetchNode(step));
    rememberNode(node);
    return node;
  });
}

module.exports = { findOrFetchNode };
