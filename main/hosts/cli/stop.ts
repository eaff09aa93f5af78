/** Settles at Ctrl-C, a request to end, a closed terminal, or the death of the launcher. */
export function stopRequested(): Promise<void> {
  return new Promise((resolve) => {
    // These stay in place, since Ctrl-C arrives twice under the launcher: from the terminal, and passed on.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve());

    // The launcher keeps a channel open, which the system closes however the launcher ends.
    if (!process.send) return;
    if (!process.connected) resolve();
    process.once('disconnect', resolve);
    process.channel?.unref();
  });
}
