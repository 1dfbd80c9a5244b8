#!/usr/bin/env node
import { exitWith } from './io/failure.ts';
import { runProgram } from './program.ts';

// This also catches a worker that dies and a write that fails, so no stack trace gets out.
process.on('uncaughtException', exitWith);
process.stdout.on('error', exitWith);
// With nowhere to report to, the work on standard output is still worth finishing.
process.stderr.on('error', () => {});

// With its event loop empty, Node waits for the compiler's threads, which may in turn be waiting
// for it to collect garbage. So the loop is kept alive while WASM loads, and the end is explicit.
setTimeout(() => {}, 10_000);
await runProgram(process.argv.slice(2)).catch(exitWith);
process.stdout.write('', () => process.stderr.write('', () => process.exit()));
