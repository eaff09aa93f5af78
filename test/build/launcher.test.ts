import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { smallProject } from './small-project.ts';

const eventually = <Value>(read: () => Value) => expect.poll(read, { timeout: 30_000 });

// The stand-ins are scripts with a #! line.
const onPosix = describe.skipIf(process.platform === 'win32');

onPosix('setting up', () => {
  it('installs and builds once, and says so on standard error alone', async () => {
    const project = smallProject();
    const first = await project.run('a b', '--json');
    expect(first).toMatchObject({ status: 0, stdout: 'first a b --json\n' });
    expect(first.stderr).toContain('Building Sixwatch');
    expect(await project.run()).toMatchObject({ stdout: 'first\n', stderr: '' });
    expect(project.calls()).toEqual(['npm', 'build']);
  });

  it('rebuilds after an edit, without installing again', async () => {
    const project = smallProject();
    await project.run();
    project.write('main/dice/word.txt', 'second');
    expect((await project.run('roll')).stdout).toBe('second roll\n');
    expect(project.calls()).toEqual(['npm', 'build', 'build']);
  });

  it('does not hold up a roll for a change to the renderer', async () => {
    const project = smallProject();
    await project.run();
    project.write('renderer/new.ts');
    expect((await project.run('roll')).stderr).toBe('');
    expect((await project.run()).stderr).toContain('Building Sixwatch');
  });

  it('takes an install made by hand as fresh, until the lock file asks for another version', async () => {
    const project = smallProject();
    project.write('node_modules/.package-lock.json', '{ "packages": { "node_modules/a": { "version": "1.0.0" } } }');
    await project.run();
    expect(project.calls()).toEqual(['build']);
    project.write('package-lock.json', project.read('package-lock.json').replace('1.0.0', '1.0.1'));
    await project.run();
    expect(project.calls()).toEqual(['build', 'npm', 'build']);
  });

  it('installs again where node_modules was deleted', async () => {
    const project = smallProject();
    await project.run();
    project.remove('node_modules');
    await project.run();
    expect(project.calls()).toEqual(['npm', 'build', 'npm', 'build']);
  });

  it.each(['npm', 'build'])('runs nothing after %s fails, and tries again next time', async (step) => {
    const project = smallProject();
    project.write(`fail-${step}`);
    const failed = await project.run();
    expect(failed).toMatchObject({ status: 1, stdout: '' });
    expect(failed.stderr).toContain('Sixwatch could not be set up');
    project.remove(`fail-${step}`);
    expect((await project.run()).stdout).toBe('first\n');
  });

  it('does the work once for several launchers at a time', async () => {
    const project = smallProject({ oldNode: true });
    const all = await Promise.all([project.run(), project.run(), project.run(), project.run()]);
    expect(all.map(({ stdout }) => stdout)).toEqual(Array(4).fill('first\n'));
    expect(project.calls()).toEqual(['micromamba', 'npm', 'build']);
  });

  it('redoes a build that was interrupted', async () => {
    const project = smallProject();
    project.write('hold-build');
    const interrupted = project.start();
    await eventually(project.calls).toContain('build');
    interrupted.child.kill('SIGINT');
    expect(await interrupted.ended).toMatchObject({ signal: 'SIGINT', stdout: '' });
    project.remove('hold-build');
    expect((await project.run()).stdout).toBe('first\n');
    expect(project.calls()).toEqual(['npm', 'build', 'build']);
  });

  it('waits for an install that has outlived its launcher', async () => {
    const project = smallProject();
    project.write('hold-npm');
    const killed = project.start();
    await eventually(project.calls).toContain('npm');
    killed.child.kill('SIGKILL');
    const next = project.start();
    await eventually(() => next.said.stderr).toContain('Waiting for another Sixwatch');
    project.remove('hold-npm');
    expect((await next.ended).stdout).toBe('first\n');
    expect(project.calls()).toEqual(['npm', 'build']);
  });

  it('starts from the folder in which `npm start` was typed', async () => {
    const project = smallProject();
    const typedIn = join(project.root, 'renderer');
    const { ended } = project.start(['start', 'cwd'], { entry: 'task.js', env: { INIT_CWD: typedIn } });
    expect((await ended).stdout).toBe(`${typedIn}\n`);
  });
});

onPosix('on an old Node', () => {
  it('takes a new one from the PATH before it fetches any', async () => {
    const project = smallProject({ oldNode: true });
    project.write('bin/node', `#!/bin/sh\nexec "${process.execPath}" "$@"`);
    expect((await project.run()).stdout).toBe('first\n');
    expect(project.calls()).toEqual(['npm', 'build']);
  });

  it('fetches Node from npm where micromamba fails, and keeps it', async () => {
    const project = smallProject({ oldNode: true });
    project.write('fail-micromamba');
    await project.run();
    expect(await project.run()).toMatchObject({ stdout: 'first\n', stderr: '' });
    expect(project.calls()).toEqual(['micromamba', 'npm', 'npm', 'build']);
  });

  it('lets a tool end that listens for messages, as electron-builder does', async () => {
    const project = smallProject({ oldNode: true });
    project.write('node_modules/electron-builder/cli.js', 'process.on("message", () => {}); console.log("packed");');
    expect(await project.start(['package'], { entry: 'task.js' }).ended).toMatchObject({
      status: 0,
      stdout: 'packed\n',
    });
  });

  it('says what to do where Node cannot be fetched', async () => {
    const project = smallProject({ oldNode: true });
    project.remove('bin/micromamba');
    project.write('fail-npm');
    const { status, stderr } = await project.run();
    expect(status).toBe(1);
    expect(stderr).toContain('Node 24 could not be fetched');
  });
});

onPosix.each([{ oldNode: true }, { oldNode: false }])('handing over (old Node: $oldNode)', (options) => {
  it('keeps the exit code', async () => {
    expect((await smallProject(options).run('exit', '2')).status).toBe(2);
  });

  it.each(['SIGINT', 'SIGTERM'] as const)('lets the server close at %s', async (signal) => {
    const { child, said, ended } = smallProject(options).start(['serve']);
    await eventually(() => said.stdout).toContain('serve');
    child.kill(signal);
    expect(await ended).toMatchObject({ status: 0, stdout: 'first serve\nclosed\n' });
  });

  it('closes the server when the shell of `npm start` is killed', async () => {
    const under = ['/bin/sh', '-c', '"$@"; true', 'sh'];
    const { child, said, ended } = smallProject(options).start(['start', 'serve'], { entry: 'task.js', under });
    await eventually(() => said.stdout).toContain('serve');
    child.kill('SIGKILL');
    expect((await ended).stdout).toBe('first serve\nclosed\n');
  });

  it('leaves no server behind at SIGKILL', async () => {
    const { child, said, ended } = smallProject(options).start(['serve']);
    await eventually(() => said.stdout).toContain('serve');
    child.kill('SIGKILL');
    expect((await ended).signal).toBe('SIGKILL');
  });
});
