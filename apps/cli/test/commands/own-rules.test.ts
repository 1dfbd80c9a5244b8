import { fileURLToPath } from 'node:url';
import { writeGame } from '@kibitz/engine';
import { expect, test } from 'vitest';
import { circlingGame, expectRefusal, file, jsonLines, kibitz } from './kibitz.ts';

const ORIGINAL = fileURLToPath(
  new URL('../../../../packages/engine/test/fixtures/original-save.json', import.meta.url),
);
const GAME = file('game', writeGame(circlingGame({ rules: '1024', spawner: 'hard' }, 5)));

test("the original's save is played under the original's rules", () => {
  expect(kibitz(['--board', ORIGINAL]).stdout).toMatch(/reach 2048/);
});

test.each([
  [`${GAME} --size 5 --goal 8192`, /its own --size 4x4 --goal 1024; leave those flags out/],
  [`${GAME} --four-rate 0.1`, /its own --four-rate 0.5; leave that flag out/],
  ['#seed=7 --seed 8 --rules 1024', /its own --rules 2048 --seed 7;/],
])('a flag that the game would overrule is refused: --board %s', (flags, cause) => {
  expectRefusal(kibitz(`--board ${flags}`), cause);
});

test.each([`${GAME} --size 4 --rules 1024 --spawner hard`, '0070/0000 --goal 64'])(
  'a flag that agrees, or a goal that is met, is no fault: --board %s',
  (flags) => expect(kibitz(`--board ${flags}`)).toMatchObject({ status: 0, stderr: '' }),
);

test.each([
  ['', { fourRate: 0.5, spawner: 'hard' }],
  ['--rules 2048 --spawner random', { fourRate: 0.1, spawner: 'random' }],
])("selfplay goes on under a game's own rules, or else those of the flags %j", (flags, summary) => {
  const run = kibitz(`selfplay --json --board ${GAME} --games 1 --max-moves 1 ${flags}`);
  expect(jsonLines(run.stdout).at(-1)).toMatchObject({ summary });
});

test('convert says what a format cannot hold', () => {
  const { stdout, stderr, status } = kibitz(`convert ${GAME} --to verse`);
  expect([status, stdout.slice(0, 6)]).toEqual([0, '4x4-1_']);
  expect(stderr).toMatch(/cannot hold its rules \(1024\), its share of 4s \(50%\)/);
});

test.each(['replay -', 'engine --level fast'])('%s says what the reader assumed', (command) => {
  const json = '{"board":[[2,2],[0,4]],"history":[1]}';
  const input = command.startsWith('engine') ? JSON.stringify({ board: json }) : json;
  expect(kibitz(command, input).stderr).toMatch(/^kibitz: .*not its "history"\.\n$/);
});

test.each(['\ufeff', ''])('the engine names the encoding that it wants: mark %j', (mark) => {
  const answers = jsonLines(
    kibitz('engine', Buffer.from(`${mark}1100\r\n{}\r\n`, 'utf16le')).stdout,
  );
  expect(new Set(answers.map(({ error }) => error.message))).toEqual(
    new Set(['this is UTF-16; send requests as UTF-8']),
  );
});
