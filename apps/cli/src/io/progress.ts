import { isScreen } from './output.ts';

const SCREEN_INTERVAL_MS = 200;
const LOG_INTERVAL_MS = 10_000;
const ERASE_LINE = '\r\x1b[K';

export interface Progress {
  /** Makes room for other output. The line is back at the next update. */
  erase(): void;
  stop(): void;
}

/**
 * Shows progress on standard error: one live line on a terminal, and a line now and then in a log,
 * or where another program writes too.
 */
export function showProgress(describe: () => string, { isShared = false } = {}): Progress {
  const { stderr } = process;
  const live = isScreen(stderr) && !isShared;

  function update(): void {
    // A line that wrapped could not be erased.
    if (live) stderr.write(ERASE_LINE + describe().slice(0, (stderr.columns || 80) - 1));
    else stderr.write(`${describe()}\n`);
  }

  function erase(): void {
    if (live) stderr.write(ERASE_LINE);
  }

  update();
  const timer = setInterval(update, live ? SCREEN_INTERVAL_MS : LOG_INTERVAL_MS);
  return {
    erase,
    stop(): void {
      clearInterval(timer);
      erase();
    },
  };
}
