import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

const bootstrap = (name) => new URL(`../bootstrap/${name}`, import.meta.url).href;
const node = (code) =>
  spawnSync(process.execPath, ['--input-type=module', '-e', code], { encoding: 'utf8' });
const pretend = (owner, name, value) =>
  `Object.defineProperty(${owner}, '${name}', { value: '${value}' });`;

test.each(['20.18.3', '21.7.3', '22.11.0', '23.11.0'])(
  'Node %s is refused, with the cause',
  (version) => {
    const { status, stderr } = node(
      `${pretend('process.versions', 'node', version)} await import('${bootstrap('start.js')}');`,
    );
    expect(stderr).toContain(`needs Node ^20.19 || ^22.12 || >=24, and this is Node ${version}.`);
    expect(status).toBe(1);
  },
);

test.each(['20.19.0', '22.12.0', '24.0.0', '25.1.0'])('Node %s is accepted', (version) => {
  const check = `(await import('${bootstrap('node-version.js')}')).checkNodeVersion('^20.19 || ^22.12 || >=24')`;
  expect(node(pretend('process.versions', 'node', version) + check)).toMatchObject({ status: 0 });
});

test('arguments stay whole, also where the platform is Windows', () => {
  const words = ['2 4/0 0', 'a&b', '"'];
  const args = JSON.stringify(['-p', 'JSON.stringify(process.argv.slice(1))', ...words]);
  const { stdout } = node(
    `const { run } = await import('${bootstrap('shell.js')}'); ${pretend('process', 'platform', 'win32')}
    await run(process.execPath, ${args}, 'inherit');`,
  );
  expect(JSON.parse(stdout)).toEqual(words);
});

test("the settings of the user's own npm command stop here, and their registry's do not", () => {
  const settings = {
    npm_config_allow_scripts: 'esbuild',
    NPM_CONFIG_GLOBAL: 'true',
    npm_config_dry_run: 'true',
    npm_config_fetch_retries: '9',
  };
  const names = JSON.stringify(Object.keys(settings));
  const args = JSON.stringify(['-p', `${names}.filter((name) => name in process.env).join()`]);
  const { stdout } = node(
    `Object.assign(process.env, ${JSON.stringify(settings)});
    const { run } = await import('${bootstrap('shell.js')}');
    await run(process.execPath, ${args}, 'inherit');`,
  );
  expect(stdout.trim()).toBe('npm_config_fetch_retries');
});
