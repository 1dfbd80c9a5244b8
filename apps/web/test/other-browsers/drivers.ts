// The system's own Firefox and WebKit, behind the same few functions. Playwright drives only its
// own builds of them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { findOnPath } from '../support/chromium.js';

function required(names, debianPackage) {
  const path = findOnPath(names);
  if (path) return path;
  throw new Error(`${names[0]} is not on PATH. On Debian: sudo apt-get install ${debianPackage}`);
}

async function startFirefox() {
  const executablePath = required(['firefox', 'firefox-esr'], 'firefox-esr');
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, timeout: 90_000 });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    press: (key) => page.keyboard.press(key),
    click: (xpath) => page.click(`xpath/${xpath}`),
    evaluate: (script) => page.evaluate(script),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function startWebKit() {
  const port = await freePort();
  const screen = process.env.DISPLAY ? [] : [required(['xvfb-run'], 'xvfb xauth'), '-a'];
  const [program, ...rest] = [...screen, required(['WebKitWebDriver'], 'webkit2gtk-driver')];
  // A group of its own, so that the screen and the browser end with it.
  const driver = spawn(program, [...rest, `--port=${port}`], { detached: true, stdio: 'ignore' });
  const close = () => process.kill(-driver.pid);

  async function post(path, body = {}) {
    const request = { method: 'POST', body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  let session = '';
  try {
    await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass({ timeout: 30_000 });
    session = `/${(await post('', { capabilities: {} })).sessionId}`;
  } catch (error) {
    close();
    throw error;
  }
  return {
    open: (url) => post(`${session}/url`, { url }),
    reload: () => post(`${session}/refresh`),
    press(key) {
      const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value: key }));
      return post(`${session}/actions`, { actions: [{ type: 'key', id: 'keys', actions }] });
    },
    async click(xpath) {
      const found = await post(`${session}/element`, { using: 'xpath', value: xpath });
      await post(`${session}/element/${Object.values(found)[0]}/click`);
    },
    evaluate: (script) =>
      post(`${session}/execute/sync`, { script: `return (${script})()`, args: [] }),
    close,
  };
}

export const BROWSERS = { Firefox: startFirefox, WebKit: startWebKit };
