import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from '../support/app.ts';
import { BRINK } from '../support/games.ts';
import { DIST } from '../support/site.ts';

const DATA = /\.bin$/;
const dataRequests = (site) => site.requests.filter((path) => DATA.test(path));
const standIn = (page) => page.getByText('weaker until then');
const failure = (page) => page.getByText('The download failed');

const refuse = (_, response) => response.writeHead(503).end();
const damage = (request, response) => {
  const bytes = readFileSync(DIST + request.url);
  response.end(bytes.with(bytes.length >> 1, ~bytes[bytes.length >> 1]));
};

/** Sends half of the file, and then does `next` with the response and the other half. */
function sendHalf(next) {
  return (request, response) => {
    const bytes = readFileSync(DIST + request.url);
    response.writeHead(200, { 'content-length': bytes.length });
    const half = bytes.length >> 1;
    response.write(bytes.subarray(0, half), () => next(response, bytes.subarray(half)));
  };
}

async function expectHalfDone(page) {
  const bar = page.getByRole('progressbar', { name: 'The AI’s data' });
  await expect.poll(() => bar.evaluate(({ position }) => position)).toBeCloseTo(0.5, 1);
}

/** From now on the page's timers fire only when told to. */
async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
}

const cachedFiles = (page) =>
  page.evaluate(async () => {
    const keys = await (await caches.open('kibitz-weights')).keys();
    return keys.map(({ url }) => new URL(url).pathname);
  });

test('a stand-in advises while the data downloads, once @phone', async ({ app, site, page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  let finish = () => {};
  site.override(
    DATA,
    sendHalf((response, rest) => (finish = () => response.end(rest))),
  );
  await app.open('#seed=1');
  await app.press('left', 'down');
  expect(dataRequests(site)).toEqual([]);

  await app.press('h');
  await expect(standIn(page)).toBeVisible();
  await expect(app.hintMoves.first()).toBeVisible();
  await expectHalfDone(page);
  await expect(standIn(page)).toHaveText(/^Downloading \d+\.\d\sMB for the AI\. The AI is weaker/);
  for (const part of [standIn(page), app.hintMoves.first()]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  finish();
  await expect(standIn(page)).toBeHidden();

  await app.reload();
  await app.press('h');
  await expect(app.hintMoves.first()).toBeVisible();
  await expect(standIn(page)).toHaveCount(0);
  expect(dataRequests(site)).toHaveLength(1);
  expect(await cachedFiles(page)).toEqual([`/games/kibitz${dataRequests(site)[0]}`]);
});

test('each file is fetched when a board first needs it, and all stay cached', async ({
  app,
  site,
  page,
}) => {
  const names = () =>
    dataRequests(site).map((path) => /(\w+(?:-512)?)-[^/]{8}\.bin$/.exec(path)[1]);
  for (const [board, files] of [
    ['300/621/872', ['3x3']],
    ['edb6/ca95/2300/2110', ['3x3', 'endgame', 'block-512']],
  ]) {
    await app.open(`#board=${board}`);
    await app.press('h');
    await expect.poll(names).toEqual(files);
    await expect.poll(async () => (await cachedFiles(page)).length).toBe(files.length);
    await expect(standIn(page)).toHaveCount(0);
  }
});

test('a download that stalls, is cut off and fails goes on by itself', async ({
  app,
  site,
  page,
}) => {
  await stopClock(page);
  site.override(
    DATA,
    sendHalf(() => {}),
  );
  await app.open('#seed=1');
  await app.press('h');
  await expectHalfDone(page);
  const tryAgain = async (delay, problem) => {
    await page.clock.runFor(delay);
    await expect(failure(page)).toContainText(problem);
  };
  await tryAgain(10_000, 'the server stopped answering');
  await expect(standIn(page)).toBeVisible();

  site.override(
    DATA,
    sendHalf((response) => response.socket.end()),
  );
  await tryAgain(1000, 'no connection');
  const mend = site.override(DATA, refuse);
  await tryAgain(2000, 'the server answered 503');

  mend();
  const resumed = page.waitForResponse(DATA);
  await page.clock.runFor(5000);
  expect((await resumed).status()).toBe(206);
  await expect(standIn(page)).toBeHidden();
  await expect(failure(page)).toBeHidden();
  expect(dataRequests(site)).toHaveLength(4);
});

/** How a host answers a request for a part of a file, given the whole of it gzipped. */
const USELESS_PARTS = {
  'comes gzipped': (response, zipped, from) => {
    const range = `bytes ${from}-${zipped.length - 1}/${zipped.length}`;
    response.writeHead(206, { 'content-encoding': 'gzip', 'content-range': range });
    response.end(zipped.subarray(from));
  },
  'brings no byte': (response) => {
    response.writeHead(206, { 'content-length': 9 }).flushHeaders();
    response.socket.end();
  },
};

for (const [fault, sendPart] of Object.entries(USELESS_PARTS)) {
  test(`a download starts afresh where a part ${fault}`, async ({ app, site, page }) => {
    let cutOff = () => {};
    site.override(DATA, (request, response) => {
      const zipped = gzipSync(readFileSync(DIST + request.url));
      const from = /\d+/.exec(request.headers.range ?? '')?.[0];
      if (from) return sendPart(response, zipped, Number(from));
      response.writeHead(200, { 'content-encoding': 'gzip', 'content-length': zipped.length });
      if (dataRequests(site).length > 1) return response.end(zipped);
      response.write(zipped.subarray(0, zipped.length >> 1));
      cutOff = () => response.socket.end();
    });
    await app.open('#board=300/621/872');
    await app.press('h');
    await expectHalfDone(page);
    cutOff();
    await expect.poll(() => cachedFiles(page), { intervals: [100] }).toHaveLength(1);
    await expect(standIn(page)).toBeHidden();
    expect(dataRequests(site)).toHaveLength(3);
  });
}

test('it recovers as soon as the network is back', async ({ app, page, context }) => {
  await stopClock(page);
  await app.open('#seed=1&size=6');
  await app.press('h');
  await expect(app.hintMoves.first()).toBeVisible();
  await context.setOffline(true);
  await page.evaluate(() => location.assign('#seed=1'));
  await expect(app.cells).toHaveCount(16);
  await app.press('h');
  await expect(failure(page)).toContainText('no connection');
  await context.setOffline(false);
  await expect(standIn(page)).toBeHidden();
  await expect(app.hintMoves.first()).toBeVisible();
});

test('a log-in page is never cached, and a damaged file is replaced', async ({
  app,
  site,
  page,
}) => {
  await stopClock(page);
  site.override(DATA, (_, response) => response.end('<html>Please log in'));
  await app.open('#seed=1');
  await app.press('h');
  await expect(failure(page)).toContainText('the server sent something else');
  expect(await cachedFiles(page)).toEqual([]);

  const mend = site.override(DATA, damage);
  await app.click('Retry');
  await expect(failure(page)).toContainText('it arrived damaged');
  await expect(standIn(page)).toBeVisible();
  mend();
  await page.clock.runFor(1000);
  await app.click('Retry');
  await expect(standIn(page)).toBeHidden();
});

test('a review waits for the data, and gives no verdict without it', async ({
  app,
  site,
  page,
}) => {
  const mend = site.override(DATA, refuse);
  await app.open(`#board=${BRINK}`);
  await app.press('left');
  await app.click('Review');
  await expect(failure(page)).toContainText('graded once it arrives');
  await expect(page.getByText('Graded 0 of 1')).toBeVisible();
  await expect(app.stat('Accuracy')).toHaveText('…');
  mend();
  await expect(app.stat('Accuracy')).toHaveText(/\d/);
});

test('a move made during the download gets its grade afterwards', async ({ app, site, page }) => {
  let finish = () => {};
  site.override(
    DATA,
    sendHalf((response, rest) => (finish = () => response.end(rest))),
  );
  // Left loses unless a 4 comes, which with this seed it does.
  await app.open('#board=5789/3567/6789/0432&seed=5');
  await app.toggle('Live coach');
  await app.press('left', 'left');
  await expect(app.stat('Moves')).toHaveText('2');
  await expectHalfDone(page);
  finish();
  await expect(page.getByRole('region', { name: 'The coach' })).toContainText(
    /Move 1\. Left was a|more mistake/,
  );
});

test('the notice of a failed download leaves the board its size @phone', async ({
  app,
  site,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const mend = site.override(DATA, refuse);
  const width = async () => (await app.grid.boundingBox()).width;
  await app.open('#seed=1');
  await app.press('left', 'down', 'Space');
  await expect(failure(page)).toBeInViewport({ ratio: 1 });
  await expect.poll(() => app.count('Moves')).toBeGreaterThan(6);
  const withNotice = await width();

  mend();
  await app.reload();
  await app.press('h');
  await app.hintMoves.first().waitFor();
  await expect(standIn(page)).toHaveCount(0);
  await app.press('Space');
  await expect.poll(width).toBe(withNotice);
});
