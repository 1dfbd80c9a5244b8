import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';

/** Where games, best scores and settings are kept. */
export function kibitzHome(
  env: NodeJS.ProcessEnv = process.env,
  platform: NodeJS.Platform = process.platform,
): string {
  if (env.KIBITZ_HOME) return resolve(env.KIBITZ_HOME);
  if (platform === 'win32') {
    return join(env.APPDATA || join(homedir(), 'AppData', 'Roaming'), 'kibitz');
  }
  if (platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'kibitz');
  const data = env.XDG_DATA_HOME;
  return join(data && isAbsolute(data) ? data : join(homedir(), '.local', 'share'), 'kibitz');
}
