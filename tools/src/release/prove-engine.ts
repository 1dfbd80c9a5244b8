import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import { chromium } from '@playwright/test';
import { findChromium } from '../../../apps/web/test/support/chromium.js';
import { installedProgram } from './consumer.ts';
import { plainEnvironment, run } from './shell.ts';

const TIMEOUT_MS = 60_000;

/** What tools/consumers/advise.js reports where the engine works. */
export const ADVICE = { backend: 'wasm', evaluator: 'learned', best: 'down' };

export function proveInNode(project: string, script: string): void {
  assert.deepEqual(JSON.parse(run(project, ['node', script])), ADVICE);
}

export function proveTypes(project: string): void {
  const tsc = installedProgram(project, 'tsc');
  run(project, [tsc]);
  run(project, [tsc, '--module', 'preserve', '--moduleResolution', 'bundler']);
}

export async function readAdvice(address: string): Promise<unknown> {
  const executablePath = findChromium();
  assert(executablePath, 'Install Chromium, or set KIBITZ_CHROMIUM to its path.');
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage();
    await page.goto(address);
    const text = await page.locator('output:not(:empty)').textContent({ timeout: TIMEOUT_MS });
    return JSON.parse(text ?? '');
  } finally {
    await browser.close();
  }
}

/** Serves the project with Vite and no configuration, and reads its page in Chromium. */
export async function proveInVite(project: string, server: 'dev' | 'preview'): Promise<void> {
  const vite = installedProgram(project, 'vite');
  if (server === 'preview') run(project, [vite, 'build']);
  const child = spawn(vite, [server, '--host=127.0.0.1'], {
    cwd: project,
    env: plainEnvironment(),
    stdio: ['pipe', 'pipe', 'inherit'],
    timeout: 2 * TIMEOUT_MS,
  });
  const closed = once(child, 'close');
  const address = new Promise<string>((resolve, reject) => {
    let output = '';
    child.stdout.on('data', (chunk) => {
      output += chunk;
      const found = stripVTControlCharacters(output).match(/http:\/\/127\.0\.0\.1:\d+\//);
      if (found) resolve(found[0]);
    });
    child.on('close', () => reject(new Error(`Vite stopped:\n${output}`)));
  });
  try {
    assert.deepEqual(await readAdvice(await address), { page: ADVICE, worker: ADVICE });
  } finally {
    child.kill();
    await closed;
  }
}
