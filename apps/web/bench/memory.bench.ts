import { test } from '../test/support/app.ts';
import { autoplay, openForAutoplay, report } from './measure.ts';

const WARM_UP = 20_000;
const MOVES = 50_000;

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
  await openForAutoplay(app, '#seed=1&size=12&goal=none', 'fast');
  const devtools = await page.context().newCDPSession(page);
  const threads = {
    page: (method) => devtools.send(method),
    worker: await workerChannel(devtools),
  };
  const measure = () => Promise.all(Object.values(threads).map(liveBytes));

  await autoplay(app, WARM_UP);
  const before = await measure();
  const { moves } = await autoplay(app, WARM_UP + MOVES);
  const after = await measure();
  Object.keys(threads).forEach((name, index) => {
    const growth = after[index] - before[index];
    const figure = `${Math.round(growth / 1000)} KB, ${(growth / moves).toFixed(1)} bytes a move`;
    report(`growth over ${moves} moves, ${name}`, figure);
  });
});
