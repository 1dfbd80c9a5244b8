import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { engine, file, inShell, PYTHON } from './kibitz.ts';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const python = (script, args = '') =>
  inShell(`PYTHONPATH='${pathOf('../../python')}' python3 -B '${script}' ${args}`);
const hasGymnasium = () => spawnSync(PYTHON, ['-c', 'import gymnasium']).status === 0;

describe.runIf(process.env.CI || hasGymnasium())('the Gymnasium environments', () => {
  test("pass Gymnasium's checker, and their own checks", () => {
    const { status, stderr } = python(pathOf('gymnasium_checks.py'));
    expect(stderr).toMatch(/Ran [1-9]\d* tests.*\n\nOK\n$/);
    expect(status).toBe(0);
  });

  test("play the docs' example, whose seed gives the library's game", async () => {
    const page = readFileSync(pathOf('../../../../docs/learning.md'), 'utf8');
    const [, code] = page.match(/^```python\n(.*?)^```/ms);
    let game = engine.newGame({ seed: 1 });
    while (game.moveCount < 100) {
      game = game.move((await engine.analyze(game.board, { level: 'fast' })).best);
    }
    expect(python(file('example.py', code))).toMatchObject({
      stdout: `${game.score}.0\n`,
      stderr: '',
    });
  });

  test('teach the example agent to beat random play, and grade it', () => {
    const { stdout, stderr } = python(pathOf('../../python/agent.py'), '1200');
    expect(stderr).toBe('');
    // Random play scores about 1,100.
    expect(Number([...stdout.matchAll(/mean score (\d+)/g)].at(-1)[1])).toBeGreaterThan(3000);
    expect(stdout).toMatch(/Grades: .*'best': \d+/);
  });
});
