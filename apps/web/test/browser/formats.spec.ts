import { readFileSync } from 'node:fs';
import { readBoard } from '@kibitz/engine';
import { expect, test } from '../support/app.ts';

const sample = (name) =>
  readFileSync(new URL(`../../../../packages/engine/test/fixtures/${name}`, import.meta.url));

test('games from 2048next and andstatus open, as does a link, and a picture is named', async ({
  app,
}) => {
  await app.open();
  for (const [content, board] of [
    [sample('next-two-moves.txt'), '2000/0000/0000/2001'],
    [sample('andstatus-two-moves.json'), '2000/0000/0000/0002'],
    [Buffer.from('https://example.org/#board=012/000'), '012/000'],
  ]) {
    await app.chooseFile('game', content);
    await app.click('Play on');
    await app.expectBoard(readBoard(board));
  }
  await app.chooseFile('shot.png', await app.page.screenshot());
  await expect(app.dialog.getByRole('alert')).toContainText('this is a PNG image');
});
