// The root's `prepare`, which builds the command for `npm install git+…` and `npx`.
import { basename } from 'node:path';
import { build, install } from './workspace.js';

// Someone who runs `pnpm install` by hand has asked for the dependencies alone.
if (!basename(process.env.npm_execpath ?? '').startsWith('pnpm')) {
  await install();
  await build('kibitz-2048');
}
