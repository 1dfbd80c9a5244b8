import assert from 'node:assert/strict';
import { run } from './shell.ts';

/** Plays a game, asks for a hint and starts the AI's threads, all with the learned data. */
export function proveCommand(folder: string, kibitz: readonly string[]): void {
  const transcript = run(folder, [...kibitz, '--seed=1', '--delay=0'], '4 wasd i p 3 1024');
  assert.match(transcript, /The AI moves/);
  assert.match(transcript, /You win/);

  const learned = ['--evaluator=learned', '--json'];
  const hint = JSON.parse(run(folder, [...kibitz, 'hint', '1234/2345/3456/0000', ...learned]));
  assert.deepEqual([hint.best, hint.evaluator], ['down', 'learned']);

  const selfplay = ['selfplay', '--games=1', '--level=fast', '--until=256', ...learned];
  const [game] = run(folder, [...kibitz, ...selfplay]).split('\n');
  assert.equal(JSON.parse(game).maxTile, 256);
}
