import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

function run(name, argument) {
  const path = fileURLToPath(new URL(`../examples/${name}`, import.meta.url));
  return execFileSync(process.execPath, [path, argument], { encoding: 'utf8' });
}

// Random play scores about 1,100.

test('the Monte Carlo bot plays well, and is reviewed', () => {
  const [, score] = /(\d+) points in \d+ moves, with an accuracy of \d/.exec(
    run('monte-carlo.js', '20'),
  );
  expect(Number(score)).toBeGreaterThan(10_000);
});

test('the TD learner learns, and is reviewed', () => {
  const [, score] = /mean score (\d+).*has an accuracy of \d/s.exec(run('td-learning.js', '2'));
  expect(Number(score)).toBeGreaterThan(6000);
});
