const { join } = require('node:path');
const { isFresh, root } = require('./fresh.js');
const { knownNode } = require('./known-node.js');

const CLI = 'dist/cli/main.js';

/** All that `roll` and `odds` are made from. Scripts call them often, and need not wait for a look at the rest. */
const DICE_SOURCES = /^(package|build\/bundle|shared|main\/(dice|hosts\/cli))/;

/**
 * @param {RegExp} [sources] Those that must be fresh, if not all.
 * @returns {Promise<string>} The Node to run the build with.
 */
async function setUp(sources) {
  const node = knownNode() || (await require('./fetch-node.js').findOrFetchNode());
  if (!isFresh(sources)) await require('./refresh.js').refresh(node);
  return node;
}

/** @param {unknown} error */
function giveUp(error) {
  process.stderr.write(`Sixwatch could not be set up: ${error instanceof Error ? error.message : String(error)}\n`);
  process.exitCode = 1;
}

/**
 * Sets up whatever is stale, then runs a script of the project as if it had been called itself.
 * @param {string} script From the project's root.
 * @param {string[]} args
 * @param {RegExp} [sources]
 * @returns {void}
 */
function launch(script, args, sources) {
  const path = join(root, script);
  setUp(sources)
    .then(async (node) => {
      if (node !== process.execPath) return require('./child.js').handOver(node, [path, ...args], script === CLI);
      process.argv = [node, path, ...args];
      await import(require('node:url').pathToFileURL(path).href);
    })
    .catch(giveUp);
}

/**
 * @param {string[]} args
 * @returns {void}
 */
function launchCli(args) {
  launch(CLI, args, args[0] === 'roll' || args[0] === 'odds' ? DICE_SOURCES : undefined);
}

/** @returns {void} */
function launchNothing() {
  setUp().catch(giveUp);
}

module.exports = { launch, launchCli, launchNothing };
