import { existsSync } from 'node:fs';
import { enableCompileCache } from 'node:module';
import { join } from 'node:path';
import { Argument, Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { description, version } from '../../../package.json';
import { MOST_FIGHTS, USUAL_FIGHTS } from '../../../shared/views/lab.ts';
import type { TypedOption } from '../../commands/scenarios/on-disk.ts';
import type { CampaignSource } from './campaign.ts';
import { shieldNegativeDice } from './dice-call.ts';
import type { FileKind } from './importing.ts';
import type { OpenOptions } from './open.ts';
import { EXIT, type Format } from './output.ts';
import type { SimulateOptions } from './simulate.ts';

// Each is loaded when it is called for, so that no command waits for what only another needs.
const dice = () => import('./dice.ts');
const campaign = () => import('./campaign.ts');
const importing = () => import('./importing.ts');
const simulating = () => import('./simulate.ts');
const open = () => import('./open.ts');

function wholeNumberUpTo(highest: number, lowest = 0): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= lowest && Number(text) <= highest) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${lowest} to ${highest}.`);
  };
}

function subcommand(program: Command, usage: string, summary: string): Command {
  return program.command(usage).description(summary).option('--json', 'print JSON, for scripts');
}

function fileKind(): Argument {
  return new Argument('<kind>', 'what the file holds').choices(['map', 'tables', 'creatures']);
}

function addCampaignCommands(program: Command): void {
  subcommand(program, 'new <campaign>', 'create a campaign; never overwrites')
    .addOption(new Option('--ruleset <id>', 'its game, as `sixwatch rulesets` lists them').conflicts('sample'))
    .addOption(new Option('--empty', 'leave out the game’s starter kit').conflicts('sample'))
    .option('--sample <id>', 'start from a sample campaign: paramo')
    .action(async (path: string, options: CampaignSource & Format) => (await campaign()).create(path, options));

  subcommand(program, 'run <campaign> <command> [input]', 'run one public command, with its input as JSON').action(
    async (path: string, name: string, input: string | undefined) => (await campaign()).run(path, name, input),
  );

  subcommand(program, 'commands', 'list the public commands').action(async (format: Format) =>
    (await campaign()).showCommands(format),
  );

  subcommand(program, 'export <campaign>', 'print the whole campaign').action(async (path: string, format: Format) =>
    (await campaign()).showCampaign(path, format),
  );

  subcommand(program, 'import <campaign>', 'import a file, as one undo step')
    .addArgument(fileKind())
    .argument('<file>', 'a file; for tables and creatures, also a folder')
    .action(async (path: string, kind: FileKind, file: string, format: Format) =>
      (await importing()).importFile(path, kind, file, format),
    );

  subcommand(program, 'inspect', 'show what an import would read')
    .addArgument(fileKind())
    .argument('<file>', 'a file; for tables and creatures, also a folder')
    .action(async (kind: FileKind, file: string, format: Format) =>
      (await importing()).inspectFile(kind, file, format),
    );

  subcommand(program, 'rulesets', 'list the games').action(async (format: Format) =>
    (await campaign()).showRulesets(format),
  );
}

function addDiceCommands(program: Command): void {
  subcommand(program, 'roll <dice>', 'roll dice, such as 4d6kh3')
    .option('--seed <n>', 'the same seed gives the same roll', wholeNumberUpTo(Number.MAX_SAFE_INTEGER))
    .action(async (text: string, options: Format & { seed?: number }) => (await dice()).roll(text, options));

  subcommand(program, 'odds <dice>', 'show the chance of each total').action(async (text: string, format: Format) =>
    (await dice()).odds(text, format),
  );
}

function oneMoreOption(text: string, earlier: TypedOption[] = []): TypedOption[] {
  const at = text.indexOf('=');
  if (at < 1) throw new InvalidArgumentError('It must be an option and its value, such as armour=flat.');
  return [...earlier, [text.slice(0, at), text.slice(at + 1)]];
}

function addPlaytestCommands(program: Command): void {
  subcommand(program, 'simulate <scenario>', 'play a scenario file many times, and report who wins')
    .option('--fights <n>', 'how many times', wholeNumberUpTo(MOST_FIGHTS, 1), USUAL_FIGHTS)
    .option('--seed <n>', 'the same seed gives the same result', wholeNumberUpTo(Number.MAX_SAFE_INTEGER), 1)
    .option('--option <id=value>', 'change one of the game’s Options; may be repeated', oneMoreOption)
    .option('--versus <id=value>', 'compare with the same fight under this Option; may be repeated', oneMoreOption)
    .addOption(new Option('--csv', 'print CSV, for a spreadsheet').conflicts('json'))
    .action(async (path: string, options: SimulateOptions) => (await simulating()).simulateFile(path, options));
}

/** A bare word that names no file is a command, if a mistyped one. */
function isCommand(word: string | undefined): boolean {
  return word !== undefined && /^[a-z][a-z-]*$/i.test(word) && !existsSync(word);
}

/** `built` is the folder of the build, which holds the renderer and the Electron app. */
export async function runProgram(args: string[], built: string): Promise<void> {
  const program = new Command('sixwatch')
    .description(`${description}\nWithout a command, it opens the app, on the campaign if one is given.`)
    .usage('[campaign] [options]\n       sixwatch <command> [options]')
    .version(version)
    .option('--browser', 'serve the app on loopback, and print its address')
    .addOption(
      new Option('--port <n>', 'the port to serve on (default: a free one)')
        .argParser(wholeNumberUpTo(65_535))
        .implies({ browser: true }),
    )
    .option('--no-open', 'do not open the address in a browser')
    .enablePositionalOptions()
    .helpCommand(true)
    .showHelpAfterError('Add --help to see how it is called.')
    .exitOverride()
    // The core is megabytes of code. Where the folder cannot be written to, it is compiled each time.
    .hook('preAction', () => void enableCompileCache(join(built, 'compiled')));
  addCampaignCommands(program);
  addDiceCommands(program);
  addPlaytestCommands(program);

  // With no action of its own, the program refuses an unknown command, and suggests the nearest.
  if (!isCommand(args[0]) || args.includes('--browser')) {
    program
      .argument('[campaign]')
      .action(async (path: string | undefined, options: OpenOptions) => (await open()).openApp(built, path, options));
  }

  try {
    await program.parseAsync(shieldNegativeDice(args), { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? 0 : EXIT.wrongCall;
  }
}
