// What the scripts of package.json run.
// Usage: node build/launcher/task.js TASK [ARGS]
const { launch, launchCli, launchNothing } = require('./launch.js');
const { endWithNpm } = require('./orphan.js');

const [task = '', ...args] = process.argv.slice(2);

if (task === 'start') {
  // npm moves to the project's folder, but a path that was typed is meant from where it was typed.
  process.chdir(process.env.INIT_CWD || '.');
  endWithNpm();
  launchCli(args);
} else if (task === 'build') {
  launchNothing();
} else if (task === 'screenshots') {
  launch('build/screenshots.ts', args);
} else if (task === 'fixtures') {
  launch('test/fixtures/make.ts', args);
} else if (task === 'package') {
  launch('node_modules/electron-builder/cli.js', ['--config', 'electron.config.ts', ...args]);
} else {
  launch('build/verify/main.ts', [task, ...args]);
}
