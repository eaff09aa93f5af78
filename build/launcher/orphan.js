const { readFileSync } = require('node:fs');

/** The parent, and where that is the shell that npm put between us, npm too. */
function ancestors() {
  try {
    const [, aboveShell] = /^\d+ \(\w*sh\) \S (\d+)/.exec(readFileSync(`/proc/${process.ppid}/stat`, 'utf8')) || [];
    return `${process.ppid} ${aboveShell}`;
  } catch {
    return `${process.ppid}`;
  }
}

/**
 * The shell in which npm runs a script may pass on no signal, and a killed `npm start` would leave its server running.
 * @returns {void}
 */
function endWithNpm() {
  const atStart = ancestors();
  const watch = setInterval(() => {
    if (ancestors() === atStart) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 200);
  watch.unref();
}

module.exports = { endWithNpm };
