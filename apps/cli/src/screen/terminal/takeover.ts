/** The alternate screen, with no cursor, no wrapping of long lines, and pastes in brackets. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
const LEAVE = '\x1b[0m\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l';
const FATAL_SIGNALS: readonly NodeJS.Signals[] = [
  'SIGINT',
  'SIGTERM',
  'SIGHUP',
  'SIGQUIT',
  'SIGALRM',
  'SIGUSR2',
  'SIGXCPU',
];

export interface Takeover {
  /** Stops the process, as Ctrl-Z does in other programs, until the shell brings it back. */
  suspend(): void;
  release(): void;
}

/**
 * Takes the whole terminal, and gives it back as it was however the process ends. `repaint` is
 * called whenever what was on the screen is gone, and `save` before a signal takes its course.
 */
export function takeOver(repaint: () => void, save: () => Promise<void>): Takeover {
  const { stdin, stdout } = process;
  let taken = false;

  function enter(): void {
    if (!taken) stdout.write(ENTER);
    taken = true;
    stdin.setRawMode(true);
  }

  function leave(): void {
    if (!taken) return;
    taken = false;
    // A terminal that has hung up refuses both, and has nothing left to restore.
    stdin.once('error', () => {}).setRawMode(false);
    stdout.write(LEAVE);
  }

  function suspend(): void {
    if (process.platform === 'win32') return;
    leave();
    // The whole job, since a shell waits for `npm start` as well. Where no shell could bring the
    // job back, the system ignores the signal, and play goes straight on.
    process.off('SIGTSTP', suspend);
    process.kill(0, 'SIGTSTP');
    process.on('SIGTSTP', suspend);
    enter();
    repaint();
  }

  async function die(signal: NodeJS.Signals): Promise<void> {
    await save();
    release();
    process.kill(process.pid, signal);
  }

  const handlers: readonly (readonly [string, (signal: NodeJS.Signals) => void])[] = [
    ...FATAL_SIGNALS.map((signal) => [signal, die] as const),
    ['SIGTSTP', suspend],
    // Before the error is printed, or it would vanish with the alternate screen.
    ['uncaughtExceptionMonitor', leave],
    ['exit', leave],
  ];

  function release(): void {
    for (const [event, handler] of handlers) process.off(event, handler);
    stdout.off('resize', repaint);
    leave();
  }

  for (const [event, handler] of handlers) process.on(event, handler);
  stdout.on('resize', repaint);
  // A limit on file size should only fail a save, but Ink's hook for exits would make it fatal.
  process.on('SIGXFSZ', () => {});
  enter();
  return { suspend, release };
}
