const { spawn } = require('node:child_process');

/** @type {NodeJS.Signals[]} */
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** @typedef {{ code: number | null, signal: NodeJS.Signals | null, passedOn: NodeJS.Signals | null }} Ending */

/**
 * Waits for a child, and passes on to it the signals that arrive meanwhile.
 * @param {import('node:child_process').ChildProcess} child
 * @returns {Promise<Ending>}
 */
async function endOf(child) {
  /** @type {NodeJS.Signals | null} */
  let passedOn = null;
  /** @param {NodeJS.Signals} signal */
  const passOn = (signal) => {
    passedOn = signal;
    // On Windows the console has told the child already, and a signal would end it outright.
    if (process.platform !== 'win32') child.kill(signal);
  };
  for (const signal of SIGNALS) process.on(signal, passOn);
  try {
    return await new Promise((resolve, reject) => {
      child.once('error', reject);
      child.once('exit', (code, signal) => resolve({ code, signal, passedOn }));
    });
  } finally {
    for (const signal of SIGNALS) process.off(signal, passOn);
  }
}

/**
 * Runs a script in another Node, and ends as it ends.
 * @param {string} node
 * @param {string[]} args
 * @param {boolean} tethered Opens a channel that carries nothing: it closes when this process dies, even by SIGKILL,
 *   and that tells a server to close its campaign. It would keep a tool that listens for messages from ever ending.
 * @returns {Promise<void>}
 */
async function handOver(node, args, tethered) {
  const child = spawn(node, args, { stdio: tethered ? ['inherit', 'inherit', 'inherit', 'ipc'] : 'inherit' });
  const { code, signal } = await endOf(child);
  process.exitCode = code ?? 1;
  if (signal) process.kill(process.pid, signal);
}

module.exports = { endOf, handOver };
