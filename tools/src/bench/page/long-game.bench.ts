import { writeGame } from '@kibitz/engine';
import { App, test } from '../../../../apps/web/test/support/app.ts';
import { circling } from '../../../../apps/web/test/support/games.ts';
import { report } from './measure.ts';

const ROUNDS = 20;
const PAIRS = 2;
const SETTLE_DELAY = 30;

/** In the page: the milliseconds of moves and undos, each to its DOM change, and of their saves. */
async function timeSteps([pairs, settleDelay]) {
  const times = { move: [], undo: [], save: [] };
  const { put } = IDBObjectStore.prototype;
  let onSaved = () => {};
  IDBObjectStore.prototype.put = function (value, key) {
    if (String(key).startsWith('games/')) this.transaction.addEventListener('complete', onSaved);
    return put.call(this, value, key);
  };
  async function time(kind, key) {
    const saved = new Promise((resolve) => {
      onSaved = resolve;
    });
    const start = performance.now();
    dispatchEvent(new KeyboardEvent('keydown', { key, code: '' }));
    await Promise.resolve();
    const drawn = performance.now();
    await saved;
    times[kind].push(drawn - start);
    times.save.push(performance.now() - drawn);
    await new Promise((resolve) => setTimeout(resolve, settleDelay));
  }
  for (let pair = 0; pair < pairs; pair++) {
    await time('move', pair % 2 ? 'ArrowLeft' : 'ArrowDown');
    await time('undo', 'u');
  }
  IDBObjectStore.prototype.put = put;
  return times;
}

/** The mean of the middle half: finer than the page's clock, and deaf to stray pauses. */
function typical(times) {
  const middle = times.toSorted((a, b) => a - b).slice(times.length / 4, -times.length / 4);
  return middle.reduce((sum, time) => sum + time) / middle.length;
}

test('a move, an undo and a save, early and late', async ({ browser, site }) => {
  const options = { size: 12, seed: 1, goal: null };
  const long = circling(options, 1_000_000);
  // The short game starts from the long one's last boards, so that both draw as many tiles.
  const short = circling({ ...options, board: long.at(long.moveCount - 10).board }, 10);
  const runs = [];
  for (const game of [short, long]) {
    const app = new App(await browser.newPage({ reducedMotion: 'reduce' }), site);
    await app.open();
    await app.chooseFile('game.kibitz', writeGame(game));
    await app.click('Play on', 'Menu', 'Past games');
    await app.pastGames.first().waitFor();
    await app.click('Close');
    await app.reload();
    runs.push({ app, rounds: [] });
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const { app, rounds } of round % 2 ? runs : runs.toReversed()) {
      rounds.push(await app.page.evaluate(timeSteps, [PAIRS, SETTLE_DELAY]));
    }
  }
  for (const kind of ['move', 'undo', 'save']) {
    const [early, late] = runs.map(({ rounds }) => typical(rounds.flatMap((times) => times[kind])));
    const figure = `${late.toFixed(2)} ms against ${early.toFixed(2)} ms, ${(late / early).toFixed(2)}×`;
    report(`${kind} at move ${long.moveCount} against move 10`, figure);
  }
  for (const { app } of runs) await app.page.close();
});
