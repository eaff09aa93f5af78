import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { extractText } from 'unpdf';
import { cliScript, runCli, serve, type Ran, type Served } from '../hosts/built.ts';

type Sixwatch = {
  /** A temporary SIXWATCH_HOME, which is also where relative paths start. */
  home: string;
  /** Serves the app, on the campaign if one is given, and takes the page to it. One that was running quits first. */
  start(campaignPath?: string): Promise<void>;
  /** Ends the app as Ctrl-C does. */
  quit(): Promise<void>;
  /** Ends the app with SIGKILL, so that it has no chance to tidy up. */
  kill(): Promise<void>;
  cli(...args: string[]): Ran;
  /** The page errors so far, which then do not fail the test. */
  takeFaults(): string[];
};

export const test = base.extend<{ sixwatch: Sixwatch }>({
  sixwatch: async ({ page, context }, use) => {
    const home = realpathSync(mkdtempSync(join(tmpdir(), 'sixwatch-e2e-')));
    writeFileSync(join(home, 'settings.json'), JSON.stringify({ toured: true }));
    const faults: string[] = [];
    context.on('weberror', (fault) => faults.push(fault.error().stack ?? fault.error().message));
    await context.exposeFunction('reportViolation', (text: string) => faults.push(text));
    await context.addInitScript(`addEventListener('securitypolicyviolation', (event) =>
      reportViolation('CSP: ' + event.violatedDirective + ' blocked ' + event.blockedURI + ' in ' + event.sourceFile))`);

    let served: Served | undefined;
    async function end(signal: NodeJS.Signals) {
      await served?.end(signal);
      if (served?.stderr()) faults.push(`The server said: ${served.stderr()}`);
      served = undefined;
    }

    await use({
      home,
      async start(campaignPath) {
        await end('SIGINT');
        served = await serve(home, [cliScript, ...(campaignPath ? [campaignPath] : []), '--browser', '--no-open']);
        await page.goto(served.address);
      },
      quit: () => end('SIGINT'),
      kill: () => end('SIGKILL'),
      takeFaults: () => faults.splice(0),
      cli: (...args) => runCli(home, args),
    });

    // A round trip, so that what the last step threw has been heard.
    if (!page.isClosed()) await page.evaluate('new Promise((done) => setTimeout(done))');
    await end('SIGKILL');
    rmSync(home, { recursive: true, force: true });
    expect(faults, 'page errors, CSP violations and complaints of the server').toEqual([]);
  },
});

/** The text of each page of a PDF, such as `page.pdf()` gives. */
export async function pdfPages(pdf: Uint8Array): Promise<string[]> {
  return (await extractText(new Uint8Array(pdf))).text;
}

export { expect };
