import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { ARROW_KEYS, afterKeys, ESCAPE, engine, KIBITZ, play } from './terminal.ts';

test('the daily deal is played, reviewed unasked, and counted by `kibitz stats`', async () => {
  const app = await play(['--size', '4']);
  await app.sees('t practice  y progress');
  app.type('y');
  await app.sees('Finish a game');
  app.type(`yt${ARROW_KEYS.up}\r`);
  await app.sees('No streak yet');
  app.type('\r');
  await app.sees(/daily \d{4}/);

  const [, date] = /daily (\S+)/.exec(app.text());
  const keys = 'wasd'.repeat(200);
  const { score } = afterKeys(engine.newGame({ seed: Number(date.replaceAll('-', '')) }), keys);
  app.type(keys);
  await app.sees('Game over');
  app.type('y');
  await app.sees(/Games 1 .* Accuracy \d/);
  app.type(ESCAPE);
  await app.sees('Game over');
  app.type(`t${ARROW_KEYS.up}\r`);
  await app.sees(`Kibitz daily ${date}: ${score.toLocaleString('en')} points`);
  await app.leave();

  const env = { KIBITZ_HOME: app.home };
  expect(
    JSON.parse(execFileSync(process.execPath, [KIBITZ, 'stats', '--json'], { env })),
  ).toMatchObject({
    games: [{ score, daily: date, accuracy: expect.any(Number) }],
    streak: { current: 1 },
  });
});
