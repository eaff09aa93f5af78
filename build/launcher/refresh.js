const { rmSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { INSTALLED, isFresh, readJson, root, sourceTimes, STAMP } = require('./fresh.js');
const { tell, withLock } = require('./lock.js');
const { npm } = require('./npm.js');

/** @typedef {{ packages: Record<string, { version?: string, optional?: boolean }> }} Lock */

/** Goes by npm's own record, so that an install made by hand counts as well as one made here. */
function isInstalled() {
  const wanted = /** @type {Lock | null} */ (readJson(join(root, 'package-lock.json')));
  const installed = /** @type {Lock | null} */ (readJson(join(root, INSTALLED)));
  if (!wanted || !installed) return false;
  return Object.entries(wanted.packages).every(([path, { version, optional }]) => {
    const found = installed.packages[path];
    return found ? found.version === version : path === '' || optional;
  });
}

/**
 * Installs and builds, as far as either is stale.
 * @param {string} node
 * @returns {Promise<void>}
 */
function refresh(node) {
  return withLock(join(root, 'dist', '.lock'), async (step) => {
    if (isFresh()) return;
    rmSync(STAMP, { force: true });

    if (!isInstalled()) {
      tell('Installing packages…');
      rmSync(join(root, INSTALLED), { force: true });
      const installed = await npm(step, node, root, ['ci', '--ignore-scripts', '--include=dev', '--include=optional']);
      if (!installed) throw new Error('npm could not install its packages.');
    }

    tell('Building Sixwatch…');
    // Taken first, so that a file saved during the build is seen as newer.
    const times = sourceTimes();
    if (!(await step(node, [join(root, 'build', 'bundle.ts')]))) throw new Error('its build failed.');
    writeFileSync(STAMP, JSON.stringify(times));
  });
}

module.exports = { refresh };
