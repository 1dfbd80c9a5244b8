// With KIBITZ_SCREENSHOTS set to a folder, the tour takes English too, runs axe on every screen, and
// leaves a picture of each there.
import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { writeGame } from '@kibitz/engine';
import {
  backupText,
  coachText,
  commonText,
  dialogText,
  practiceText,
  puzzleText,
  screenText,
  setLanguage,
  shellText,
  topicText,
} from '@kibitz/play';
import { endgameText } from '../../../../packages/play/src/catalogue/en/endgames.ts';
import { gameText } from '../../../../packages/play/src/catalogue/en/game.ts';
import { lessonText } from '../../../../packages/play/src/catalogue/en/lessons.ts';
import { expect, test } from '../support/app.ts';
import { BRINK, circling } from '../support/games.ts';
import { faultsOfScreen, wordsOfScreen } from '../support/screen-faults.ts';

const PICTURES = process.env.KIBITZ_SCREENSHOTS;
const SIZES = [
  { width: 568, height: 320 },
  ...(PICTURES ? [{ width: 390, height: 720 }] : []),
  { width: 320, height: 568 },
];
const NAMES =
  /Kibitz|English|2048verse|2048next|andstatus|Threes|Gabriele Cirulli|Español|Safari|iPhone|iPad|WASD|Shift|Esc\b|\S+\.(json|txt)/g;
const LANGUAGES = [
  {
    tag: 'es',
    locale: 'es-MX',
    foreign: /\b(the|and|of|your?|is|to|moves?|games?|left|right|up|down|best|score|with|in)\b/i,
  },
  { tag: 'zh-Hans', locale: 'zh-CN', foreign: /[a-z]{2}/ },
  ...(PICTURES ? [{ tag: 'en', locale: 'en-GB', foreign: /WASM|Spawner|http|\?!|assisted/ }] : []),
];

const sourceOf = (tag) =>
  readFileSync(new URL(import.meta.resolve(`@kibitz/play/catalogue/${tag}.ftl`)), 'utf8');

test.afterEach(() => setLanguage());

for (const { tag, locale, foreign } of LANGUAGES) {
  test.describe(tag, () => {
    test.use({ locale });

    test('a hint beside a held move leaves its buttons in sight @phone', async ({ app, page }) => {
      setLanguage(tag === 'en' ? undefined : { tag, source: sourceOf(tag) });
      await page.setViewportSize({ width: 320, height: 568 });
      await app.open('#board=16,8,2,2/2,16,8,4/4,32,16,8/256,128,64,16&seed=20');
      await app.click(shellText.menu());
      await page.getByRole('switch', { name: dialogText.coach() }).click();
      await app.press('Escape');
      await page.getByText(gameText.willWarn()).waitFor();
      const moves = page.locator('.move-list li button');
      await app.press('left');
      await app.button(coachText.playAnyway()).waitFor();
      await app.click(shellText.hint());
      await expect(moves.last()).toBeInViewport({ ratio: 1 });
    });

    test('every screen is in the browser’s language, and fits the smallest phone either way up @phone', async ({
      app,
      page,
    }) => {
      test.setTimeout(PICTURES ? 600_000 : 180_000);
      setLanguage(tag === 'en' ? undefined : { tag, source: sourceOf(tag) });
      const row = (title) => page.getByRole('button', { name: title }).first();
      const menu = async (label) => {
        await app.click(shellText.menu());
        await app.dialog.getByRole('button', { name: label, exact: true }).click();
      };
      const moves = page.locator('.move-list li button');
      let count = 0;
      async function check(name, shown, mayScroll = true) {
        await shown.first().waitFor();
        const words = (await page.evaluate(wordsOfScreen)).filter((text) =>
          foreign.test(text.replace(NAMES, '')),
        );
        expect.soft(words, name).toEqual([]);
        count++;
        for (const size of SIZES) {
          await page.setViewportSize(size);
          await expect
            .configure({ soft: true, timeout: 2000 })
            .poll(() => page.evaluate(faultsOfScreen, mayScroll), {
              message: `${name} at ${size.width}`,
              intervals: [30],
            })
            .toEqual([]);
          if (PICTURES)
            await page.screenshot({
              path: `${PICTURES}/${tag}-${size.width}-${String(count).padStart(2, '0')}-${name}.png`,
            });
        }
        if (!PICTURES) return;
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
        expect
          .soft(
            violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
            name,
          )
          .toEqual([]);
      }

      await app.open();
      await expect(page.locator('html')).toHaveAttribute('lang', tag);
      await check('first', app.grid, false);
      for (const [name, label] of [
        ['help', dialogText.help()],
        ['daily', commonText.dailyDeal()],
        ['share', dialogText.share()],
        ['backup', dialogText.backup()],
      ]) {
        await menu(label);
        await check(name, app.dialog.getByRole('paragraph'));
        await app.press('Escape');
      }
      await app.click(shellText.menu());
      await check('menu', app.dialog);
      await app.press('Escape', 'n');
      await check('new-game', app.dialog.getByRole('radio'));
      await app.press('Escape');

      await app.open(`#board=${BRINK}`);
      await app.press('h');
      await check('hint', page.locator('.move-list .link ~ .link'), false);
      await app.press('e');
      await check('explore', page.locator('.explore .move-list'), false);
      await app.press('Escape');
      await app.click(shellText.menu());
      await page.getByRole('switch').first().click();
      await app.press('Escape', 'Escape');
      await page.locator('[data-warnings=on]').waitFor();
      await app.press('left');
      await check('held', app.button(coachText.playAnyway()), false);
      await app.press('!');
      await check('lost', app.button(commonText.review()), false);
      await app.press('v');
      await check('review', page.locator('.jumps'));
      await app.click(commonText.showMe());
      await check('show-me', app.dialog.getByRole('grid'));
      await app.press('Escape');
      await app.click(screenText.makePuzzles());
      await page.getByText(puzzleText.made({ count: 1 })).waitFor();
      await app.click(screenText.backToGame());
      await app.reload();
      await check('offers', page.locator('.offers li'), false);
      await row(puzzleText.title()).click();
      await check('puzzle', page.locator('.arrow'), false);
      await app.press('down');
      await check('answer', page.locator('.values'));
      await app.click(practiceText.next());
      await check('round', app.button(practiceText.done()));
      await app.press('Escape');

      await app.open('#board=aa10/2300/0000/0000');
      await app.press('left');
      await check('won', page.locator('[data-moment]'), false);
      await app.click(shellText.keepGoing(), shellText.autoplay());
      await check('autoplay', page.locator('.ai-controls'), false);
      await app.open('#board=9863/2345/0112/0001');
      await check('link', app.notices.getByRole('alert'));
      await menu(dialogText.adviser());
      await check('editor', page.locator('.palette'));
      await app.click(screenText.advise());
      await moves.first().waitFor();
      await app.click(shellText.rules());
      await check('rules', app.dialog);
      await app.press('Escape');
      await moves.first().click();
      await check('adviser', page.getByRole('radio'));
      await app.click(shellText.endAdvice());

      await app.press('g');
      await check('games', page.locator('.game-line'));
      await app.click(dialogText.delete(), dialogText.deleted(), dialogText.eraseAll());
      await check('deleted', app.button(dialogText.erase()));
      await app.click(dialogText.close(), dialogText.backup());
      const backup = await app.downloaded(backupText.backUp());
      await check('backed-up', app.dialog.getByRole('alert'));
      await app.chooseFile('copy.json', backup, [backupText.open()]);
      await app.click(commonText.restore());
      await app.button(backupText.backUp()).waitFor();
      await expect(app.dialog).not.toContainText(backupText.restoring());
      await check('restored', app.dialog.getByRole('alert'));
      await app.click(dialogText.close(), dialogText.close());
      await menu(dialogText.import());
      await page.getByRole('textbox').fill('1 3\n2 4');
      await check('refused', app.dialog.getByRole('alert'));
      await page.getByRole('textbox').fill('');
      await app.chooseFile('a.txt', writeGame(circling({ size: 3, seed: 2 }, Infinity)), [
        dialogText.chooseFile(),
      ]);
      await check('import', app.dialog.locator('.game-line'));
      await app.click(commonText.review());
      await check('long-review', page.locator('.jumps'));
      await app.press('Escape', 'y');
      await check('progress', page.locator('.trend'));
      await app.click(commonText.practice());
      await check('practice', row(commonText.dailyDeal()));
      await row(topicText.learn()).click();
      await check('learn', page.locator('[aria-current=step]'));
      await app.click(screenText.back());
      await row(topicText.tutorials()).click();
      await check('lessons', row(lessonText.trap()));
      await row(lessonText.trap()).click();
      await page.locator('.arrow').first().waitFor();
      await app.press('down');
      await check('lesson', page.locator('.marker'), false);
      await app.click(screenText.back(), screenText.back());
      await row(topicText.endgames()).click();
      await check('endgames', row('2×4'));
      await row('2×4').click();
      await page.locator('.arrow').first().waitFor();
      // No values are shown while the moves are all alike, so those of an earlier move may go again.
      const expectValues = () => expect(page.locator('.values')).toBeVisible({ timeout: 500 });
      let presses = 0;
      const again = app.button(endgameText.again());
      await expect(async () => {
        // The deal is random, and these moves may lose it before they come to a choice.
        if (await again.isVisible()) await again.click();
        await app.press(['left', 'down', 'right', 'up'][presses++ % 4]);
        await expectValues();
        await check('endgame', app.grid);
        await expectValues();
      }).toPass({ intervals: [0] });
      await app.click(endgameText.finish());
      await check('result', again);
    });
  });
}

test.describe('a language that is chosen in the menu', () => {
  test.use({ serviceWorkers: 'allow' });

  test('is fetched by nobody else, and is kept, offline too', async ({ app, page, site }) => {
    const fetched = () => site.requests.filter((path) => path.endsWith('.ftl'));
    await app.open('#seed=3');
    await app.press('left');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(fetched()).toEqual([]);
    await app.click('Menu');
    await page.getByRole('radio', { name: 'Español' }).click();
    await app.click('Cerrar');
    expect(fetched()).toEqual([expect.stringMatching(/\/es-/)]);
    site.stop();
    await app.reload();
    await app.click('Menú');
    await page.getByRole('radio', { name: '简体中文' }).click();
    await expect(app.notices).toContainText('No se pudo cargar ese idioma.');
    await expect(page.locator('html')).toHaveAttribute('lang', 'es');
  });
});
