import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LIMITS, writeGame } from '@kibitz/engine';
import { describe, expect, test } from 'vitest';
import {
  circlingGame,
  engine,
  expectRefusal,
  file,
  hasTerminal,
  inTerminal,
  kibitz,
  positionsIn,
  scratch,
  withWeights,
} from './kibitz.ts';

const lost = circlingGame();
const lostFile = file('lost', writeGame(lost));

describe('review', () => {
  test("gives the engine's review, at any thread count", async () => {
    const game = circlingGame({ size: 5, fourRate: 0.5 }, 400);
    const expected = JSON.parse(JSON.stringify(await engine.review(game, { level: 'fast' })));
    expect(expected.moves).toHaveLength(400);
    for (const [index, move] of expected.moves.entries()) move.board = game.at(index).board;
    for (const threads of [1, 3]) {
      const { stdout, stderr } = kibitz(
        `review - --json --level fast --threads ${threads}`,
        writeGame(game),
      );
      expect(JSON.parse(stdout)).toEqual(expected);
      expect(stderr).toMatch(/Reviewed \d+ of 400 moves/);
    }
  });

  test('prints a chart, the counts, the turning points with their boards, and the ending', async () => {
    const review = await engine.review(lost, { level: 'fast' });
    const { stdout } = kibitz(`review ${lostFile} --level fast`);
    expect(stdout).toContain(`Accuracy: ${Math.floor(review.accuracy)} of 100`);
    expect(stdout).toMatch(/100% ┤[\s\S]*█[\s\S]*0% └/);
    for (const [grade, count] of Object.entries(review.counts)) {
      expect(stdout).toMatch(new RegExp(`^${grade} +${count} `, 'm'));
    }
    expect(review.turningPoints).not.toEqual([]);
    for (const index of review.turningPoints) {
      const shown = stdout.replace(new RegExp(`^Move ${index + 1}\\. .*`, 'm'), 'Score: 0');
      expect(positionsIn(shown)[0].board).toEqual(lost.at(index).board);
    }
    expect(stdout.split('\n')[2]).toContain(review.ending.text);
    expect(stdout).toMatch(/^stage +moves +accuracy/m);
    expect(stdout).not.toContain('\x1b');
  });

  test('takes several files, and gives a line of JSON for each', () => {
    const short = file('short', writeGame(circlingGame({}, 3)));
    const { stdout } = kibitz(`review ${short} ${lostFile} --json --level fast`);
    const reviews = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(reviews.map(({ file, moves }) => [file, moves.length])).toEqual([
      [short, 3],
      [lostFile, lost.moveCount],
    ]);
    const [{ board, reaches }] = reviews[0].moves;
    expect(Object.keys(reaches).sort()).toEqual(engine.legalMoves(board).sort());
  });

  test.skipIf(!hasTerminal)('is coloured on a terminal, unless NO_COLOR is set', () => {
    const colour = /\[3\dm/;
    expect(inTerminal(`review ${lostFile} --level fast`)).toMatch(colour);
    expect(inTerminal(`review ${lostFile} --level fast`, '', { NO_COLOR: '1' })).not.toMatch(
      colour,
    );
  });

  test('goes on with the heuristic when the weights are damaged, and says so', () => {
    const { stdout, stderr } = kibitz(
      `review ${lostFile} --json --level fast`,
      '',
      withWeights('damaged'),
    );
    expect(JSON.parse(stdout).moves[0].evaluator).toBe('heuristic');
    expect(JSON.parse(stdout).provisional).toBe(true);
    expect(stderr).toMatch(/heuristic.*weights\.bin/);
    expect(kibitz(`review ${lostFile} --level fast`, '', withWeights()).stdout).toMatch(
      /^Provisional/,
    );
  });

  test('says that a bare position has nothing to grade', () => {
    expect(kibitz('review 1100').stderr).toContain('no moves');
  });
});

test('replay prints every position in a pipe', () => {
  const { stdout } = kibitz(`replay ${lostFile}`);
  const boards = [...lost.turns()].map((turn) => turn.board);
  expect(positionsIn(stdout).map((position) => position.board)).toEqual([...boards, lost.board]);
  expect(stdout).toMatch(new RegExp(`Game over.* ${lost.score}\n$`));
});

describe('convert', () => {
  const wide = circlingGame({ size: 8 }, 50);
  const wideFile = file('wide', writeGame(wide));

  test('keeps every move and tile, there and back', () => {
    const verse = kibitz(`convert ${wideFile} --to verse`).stdout;
    expect(verse).toBe(writeGame(wide, 'verse'));
    const back = engine.readGame(kibitz('convert - --to kibitz', verse).stdout);
    expect([...back.turns()]).toEqual([...wide.turns()]);
  });

  test("keeps a 2048verse replay's times", () => {
    expect(kibitz('convert - --to verse', '2x3-1_a00b0g¾û7').stdout).toBe('2x3-1_a00b0g¾û7');
  });

  test('names a kind of file that it does not read, whatever its size', () => {
    const photo = Buffer.concat([Buffer.from('\x89PNG\r\n', 'latin1')], 2 * LIMITS.maxInputBytes);
    expectRefusal(kibitz(`convert ${file('photo', photo)} --to kibitz`), /this is a PNG image/);
  });

  test('writes a 2048verse file as Latin-1', () => {
    const path = join(scratch, 'wide.vrs');
    const output = openSync(path, 'w');
    kibitz(`convert ${wideFile} --to verse`, '', { stdio: ['pipe', output, 'pipe'] });
    closeSync(output);
    expect(readFileSync(path, 'latin1')).toMatch(/[À-ÿ]/);
    expect(readFileSync(path, 'latin1')).toBe(writeGame(wide, 'verse'));
  });

  test('refuses a game that the format cannot hold', () => {
    expectRefusal(kibitz('convert - --to verse', writeGame(circlingGame({ size: 9 }, 5))), /8/);
  });
});
