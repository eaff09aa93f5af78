/** An error that a panel has caught and shown, and that is reported only so that it reaches the error log. */
export class PanelFault extends Error {
  constructor(panel: string, cause: unknown) {
    super(`${panel} stopped working: ${String(cause)}`, { cause });
  }
}
