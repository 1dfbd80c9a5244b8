import { test } from '../../../../apps/web/test/support/app.ts';
import { autoplay, openForAutoplay, report } from './measure.ts';

const LINK = '#seed=1&size=12&goal=none';
const WARM_UP = 10_000;
const MOVES = 50_000;

const kilobytes = (bytes) => `${Math.round(bytes / 1000)} KB`;
const growth = (before, after) => `${kilobytes(after - before)} on ${kilobytes(before)}`;

/** Sends DevTools commands to the page's one worker. */
async function workerChannel(devtools) {
  const { targetInfos } = await devtools.send('Target.getTargets');
  const { targetId } = targetInfos.find(({ type }) => type === 'worker');
  const { sessionId } = await devtools.send('Target.attachToTarget', { targetId });
  return async (method) => {
    const reply = new Promise((resolve) =>
      devtools.once('Target.receivedMessageFromTarget', resolve),
    );
    const message = JSON.stringify({ id: 1, method });
    await devtools.send('Target.sendMessageToTarget', { sessionId, message });
    return JSON.parse((await reply).message).result;
  };
}

async function liveBytes(send) {
  await send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize, embedderHeapUsedSize } = await send('Runtime.getHeapUsage');
  return usedSize + backingStorageSize + embedderHeapUsedSize;
}

test('memory over 50,000 moves', async ({ app, page }) => {
  await openForAutoplay(app, LINK, 'fast');
  const devtools = await page.context().newCDPSession(page);
  const threads = [(method) => devtools.send(method), await workerChannel(devtools)];
  const measure = () => Promise.all(threads.map(liveBytes));

  /** Lets go of the game, and so of its record. */
  async function startAfresh() {
    await app.open(LINK);
    await autoplay(app, 1);
    return measure();
  }

  await autoplay(app, WARM_UP);
  let before = await startAfresh();
  // Compiled code is a cost that the first game pays most of. A leak would show alike in both.
  for (const game of [1, 2]) {
    const { moves } = await autoplay(app, MOVES);
    const during = await measure();
    const after = await startAfresh();
    const record = during[0] - after[0];
    report(
      `game ${game}: its record, ${moves} moves`,
      `${kilobytes(record)}, ${(record / moves).toFixed(1)} bytes a move`,
    );
    report('  growth beyond it, page', growth(before[0], after[0]));
    report('  growth, worker', growth(before[1], during[1]));
    before = after;
  }
});
