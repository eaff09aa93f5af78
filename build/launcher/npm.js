const { spawnSync } = require('node:child_process');
const { existsSync } = require('node:fs');
const { delimiter, dirname, join } = require('node:path');

const onWindows = process.platform === 'win32';

/**
 * @param {string} name
 * @returns {string[]} Each program of that name on the PATH, in order.
 */
function onPath(name) {
  const folders = (process.env.PATH || '').split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, onWindows ? `${name}.exe` : name)).filter((path) => existsSync(path));
}

/**
 * Runs npm in a folder, on the given Node: on an old one it would skip the optional packages that ask for a newer.
 * @param {import('./lock.js').Step} step
 * @param {string} node
 * @param {string} cwd
 * @param {string[]} args Plain words, since Windows passes them through its shell.
 * @returns {Promise<boolean>}
 */
function npm(step, node, cwd, args) {
  // npm looks for the machine's settings, such as a mirror, beside the Node that runs it.
  const settings = spawnSync('npm config get globalconfig', { shell: true, encoding: 'utf8' }).stdout.trim();
  const env = {
    ...process.env,
    ...(settings ? { npm_config_globalconfig: settings } : {}),
    PATH: `${dirname(node)}${delimiter}${process.env.PATH}`,
  };
  const words = [...args, '--global=false', '--dry-run=false', '--no-audit', '--no-fund', '--loglevel=error'];
  if (onWindows) return step(`npm ${words.join(' ')}`, [], { cwd, env, shell: true });
  return step(onPath('npm')[0] || 'npm', words, { cwd, env });
}

module.exports = { npm, onPath };
