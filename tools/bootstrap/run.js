// Usage: node tools/bootstrap/run.js [--build[=PACKAGE]] COMMAND [ARGUMENT…]
// Runs a command of the workspace on a machine that has only Node and npm.
import { run } from './shell.js';
import { build, install } from './workspace.js';

const words = process.argv.slice(2);
const buildFlag = words[0].match(/^--build(?:=(.+))?$/);
const [command, ...args] = buildFlag ? words.slice(1) : words;

await install();
if (buildFlag) await build(buildFlag[1]);
process.exitCode = await run(command, args, 'inherit');
