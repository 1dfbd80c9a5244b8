// Vitest finds this from each package's folder.
import { basename } from 'node:path';

const isCommand = basename(process.cwd()) === 'cli';

export default {
  test: {
    // No test is timed. This only ends one that hangs, however busy the machine is.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // The command's tests mostly wait for other processes.
    ...(isCommand && { maxWorkers: 2 }),
    // Node runs the built engine several times faster than Vitest's own loader does.
    server: { deps: { external: [/\/packages\/engine\/dist\//] } },
    // Loading the source again for each file would take longer than most files' tests. The
    // command's tests need it, since their helpers make a scratch folder for each file.
    isolate: isCommand,
  },
};
