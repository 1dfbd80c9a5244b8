// `npm start`. The game runs in this process, outside turbo, so that it owns the terminal.
import { build, install } from './workspace.js';

await install();
await build('kibitz-2048');

// npm moves to the root, but file arguments are relative to where the user typed them.
process.chdir(process.env.INIT_CWD ?? '.');
await import(new URL('../../apps/cli/dist/kibitz.js', import.meta.url).href);
