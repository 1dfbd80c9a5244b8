// Loaded ahead of the command, this makes a search block its thread for good, whichever that is.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

const { instantiate } = WebAssembly;

function begin() {
  writeFileSync(join(process.env.KIBITZ_HOME, 'searching'), '');
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
}

WebAssembly.instantiate = async (...args) => {
  const result = await instantiate(...args);
  const exports = result.instance?.exports;
  return exports?.begin ? { instance: { exports: { ...exports, begin } } } : result;
};
