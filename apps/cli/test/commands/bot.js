// Usage: node bot.js FAULT. Plays the first legal move, and commits the fault on its 8th request.
// It logs its requests, and starts a child that would run on, for the tests to look for.
import { spawn } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const child = spawn('sleep', ['60'], { stdio: ['ignore', 'ignore', 'inherit'] });
appendFileSync('pids', `${process.pid}\n${child.pid}\n`);
child.unref();

const say = (answer) => console.log(JSON.stringify(answer));
const FAULTS = {
  dies: () => process.exit(3),
  hangs() {
    process.on('SIGTERM', () => {});
    console.error('hanging');
    setInterval(() => {}, 1000);
  },
  chatters: () => console.log('\x1b[2Jthinking'),
  floods: () => process.stdout.write('x'.repeat(2 ** 21)),
  shouts: () => say({ best: 'LEFT' }),
  complains: () => say({ error: { code: 'invalid-argument', message: 'no model' } }),
  lags: ({ id, legal }) => say({ id: id - 1, best: legal[0] }),
};

let count = 0;
for await (const line of createInterface(process.stdin)) {
  appendFileSync('requests', `${line}\n`);
  const request = JSON.parse(line);
  const fault = ++count === 8 && FAULTS[process.argv[2]];
  if (fault) fault(request);
  else say({ best: request.legal[0] });
}
appendFileSync('requests', '"end"\n');
