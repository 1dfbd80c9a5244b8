import { readFile } from 'node:fs/promises';
import { createEngine } from '@kibitz/engine';
import { test as base, expect } from '@playwright/test';
import { serveSite } from './site.ts';

export { expect };
export const engine = await createEngine();

export const ARROW_KEYS = {
  up: 'ArrowUp',
  right: 'ArrowRight',
  down: 'ArrowDown',
  left: 'ArrowLeft',
};

/** The page as a player meets it: by roles, names and text. */
export class App {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.grid = page.getByRole('grid');
    this.cells = page.getByRole('gridcell');
    this.dialog = page.getByRole('dialog');
    this.notices = page.locator('.notices');
    this.status = page.getByRole('status');
    this.hintMoves = page.getByRole('list', { name: 'Legal moves' }).getByRole('button');
    this.pastGames = page.getByRole('list', { name: 'Games' }).getByRole('listitem');
  }

  async open(fragment = '') {
    await this.page.goto(this.site.url + fragment);
    await this.grid.waitFor();
    await expect(this.page).toHaveURL(this.site.url);
  }

  async reload() {
    await this.page.reload();
    await this.grid.waitFor();
  }

  board() {
    return this.grid.evaluate((grid) =>
      [...grid.querySelectorAll('[role=row]')].map((row) =>
        [...row.querySelectorAll('[role=gridcell]')].map((cell) => Number(cell.textContent)),
      ),
    );
  }

  expectBoard(board) {
    return expect.poll(() => this.board()).toEqual(board);
  }

  stat(label) {
    return this.page.locator(`dt:text-is("${label}") + dd`);
  }

  async count(label) {
    return Number((await this.stat(label).textContent()).replaceAll(',', ''));
  }

  button(name) {
    // A dialog comes last in the page, and covers any button of the same name.
    return this.page.getByRole('button', { name, exact: true }).last();
  }

  async click(...names) {
    for (const name of names) {
      await this.button(name).click();
      if (name === 'Menu') await this.dialog.waitFor();
    }
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(ARROW_KEYS[key] ?? key);
  }

  async toggle(name) {
    await this.click('Menu');
    await this.page.getByRole('switch', { name }).click();
    await this.click('Close');
  }

  async setStepper(label, way) {
    const button = this.button(`${label}: ${way}`);
    await this.click('Menu');
    while (await button.isEnabled()) await button.click();
    await this.click('Close');
  }

  async chooseFile(name, content, way = ['Menu', 'Import', 'Choose a file']) {
    const chooser = this.page.waitForEvent('filechooser');
    await this.click(...way);
    await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
  }

  /** What the button in a part of a sheet copies. */
  async copied(part) {
    await this.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    const region = this.dialog.getByRole('region', { name: part });
    await region.getByRole('button').click();
    await region.getByText('Copied').waitFor();
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async downloaded(buttonName) {
    const download = this.page.waitForEvent('download');
    await this.click(buttonName);
    return readFile(await (await download).path());
  }
}

/** Every test also fails on an uncaught error, or a request to another origin. */
export const test = base.extend({
  host: [{}, { option: true }],
  site: async ({ host }, use) => {
    const site = await serveSite(host);
    await use(site);
    site.stop();
  },
  app: async ({ page, context, site }, use) => {
    const faults = [];
    context.on('weberror', (fault) => faults.push(fault.error().message));
    context.on('request', (request) => {
      if (new URL(request.url()).origin !== new URL(site.url).origin) faults.push(request.url());
    });
    await use(new App(page, site));
    expect(faults).toEqual([]);
  },
});
