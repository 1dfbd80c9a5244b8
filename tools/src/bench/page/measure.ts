/** Prints a figure. One that misses its target is marked, but timings never fail a run. */
export function report(what, figure, met) {
  const verdict = met === undefined ? '' : met ? 'met' : 'MISSED';
  console.log(`${what.padEnd(44)}${verdict.padEnd(8)}${figure}`);
}
