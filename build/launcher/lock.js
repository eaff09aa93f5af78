const { spawn } = require('node:child_process');
const { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } = require('node:fs');
const { uptime } = require('node:os');
const { join } = require('node:path');
const { endOf } = require('./child.js');

/** No set-up takes this long, so the number on an older claim has passed to some other process. */
const LONGEST_CLAIM_MS = 30 * 60_000;

/**
 * Runs a program under the lock, with its output on standard error, and tells whether it succeeded.
 * @typedef {(file: string, args: string[], options?: import('node:child_process').SpawnOptions) => Promise<boolean>} Step
 */

/**
 * @param {string} text
 * @returns {void}
 */
function tell(text) {
  process.stderr.write(`${text}\n`);
}

/** @param {string} pid */
function isRunning(pid) {
  try {
    // In a container, a dead process may never be reaped, and would still answer to its number.
    if (process.platform === 'linux') return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
    return process.kill(Number(pid), 0);
  } catch {
    return false;
  }
}

/** @param {string} folder */
function hasRival(folder) {
  const oldest = Date.now() - Math.min(LONGEST_CLAIM_MS, uptime() * 1000);
  return readdirSync(folder).some((pid) => {
    if (pid === String(process.pid)) return false;
    const claim = statSync(join(folder, pid), { throwIfNoEntry: false });
    return claim !== undefined && claim.mtimeMs > oldest && isRunning(pid);
  });
}

/**
 * Each process claims the lock with a file named by its number, and holds it if no other claimant is running. So a
 * dead holder needs no breaking in, at which two waiters could both succeed.
 * @param {string} folder
 */
async function acquire(folder) {
  const claim = join(folder, String(process.pid));
  mkdirSync(folder, { recursive: true });
  for (let tries = 0; ; tries++) {
    writeFileSync(claim, '');
    if (!hasRival(folder)) return claim;
    rmSync(claim);
    if (tries === 5) tell('Waiting for another Sixwatch to finish setting up…');
    await new Promise((resume) => setTimeout(resume, 50 + Math.random() * 200));
  }
}

/**
 * @template Result
 * @param {string} folder
 * @param {(step: Step) => Promise<Result>} work
 * @returns {Promise<Result>}
 */
async function withLock(folder, work) {
  const claims = [await acquire(folder)];
  const release = () => claims.forEach((claim) => rmSync(claim, { force: true }));

  /** @type {Step} */
  async function step(file, args, options) {
    const child = spawn(file, args, { stdio: ['ignore', 2, 2], ...options });
    if (child.pid) {
      // The program outlives a launcher that is killed, so it needs a claim of its own.
      const claim = join(folder, String(child.pid));
      writeFileSync(claim, '');
      claims.push(claim);
    }
    const ending = await endOf(child).catch(() => null);
    if (ending?.passedOn) {
      release();
      process.kill(process.pid, ending.passedOn);
    }
    return ending?.code === 0;
  }

  try {
    return await work(step);
  } finally {
    release();
  }
}

module.exports = { tell, withLock };
