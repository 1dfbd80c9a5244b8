import { expect, test } from 'vitest';
import { createEngine, readBoard } from '../../src/index.ts';

// Parity compares twins, so it cannot see a change to what steers both. This can.

const QUESTIONS = [
  ['1000/0000/0010/0000', { level: 'normal' }],
  ['1000/0002/0223/7654', { level: 'normal' }],
  ['b987/3456/2100/1000', { level: 'fast' }],
  ['b987/3456/2100/1000', { level: 'strong' }],
  ['b987/3456/2100/1000', { level: 'normal', fourRate: 0.5 }],
  ['b987/3456/2100/1000', { level: 'normal', evaluator: 'heuristic' }],
  ['1413/4134/3525/aa65', { level: 'normal', goal: 2048 }],
  ['3456/4567/5678/2340', { level: 'normal', fourRate: 1 }],
  ['edc0/0000/0000/0011', { level: 'fast' }],
  ['edcb/789a/3120/1010', { level: 'normal' }],
  ['edcb/789a/3120/1010', { level: 'strong', evaluator: 'heuristic' }],
  ['eda3/cb95/2146/1021', { level: 'normal' }],
  ['eda2/cb13/0012/0001', { level: 'fast' }],
  ['ed8a/cb39/4212/0001', { level: 'fast' }],
  ['feb2/dca3/4512/0001', { level: 'normal' }],
  ['dcba/4589/2312/0001', { level: 'fast', fourRate: 0.5 }],
  ['gfed/9abc/5432/0011', { level: 'fast', fourRate: 0 }],
  ['12/30', { level: 'max' }],
  ['1233/1678', { level: 'normal' }],
  ['300/621/872', { level: 'normal' }],
  ['422/761/981', { level: 'strong', fourRate: 0.5 }],
  ['a987/2345/1001', { level: 'normal' }],
  ['a21/930/840/751', { level: 'fast' }],
  ['b921/a830/7510', { level: 'normal' }],
  ['fedcb/6789a/54321/12432/21010', { level: 'normal' }],
  ['98700/21000/00000/00000/00010', { level: 'fast', fourRate: 0.5 }],
  ['98700/21000/00000/00000/00010', { level: 'fast', evaluator: 'heuristic' }],
  [`cba987654321/123400000000/${'000000000000/'.repeat(9)}000000010002`, { level: 'normal' }],
];

async function signatureOn(backend) {
  const engine = await createEngine({ backend });
  const lines = [];
  for (const [code, options] of QUESTIONS) {
    const { evaluator, nodes, depth, moves } = await engine.analyze(readBoard(code), options);
    lines.push(
      `${code} ${JSON.stringify(options)}`,
      `  ${evaluator}, ${nodes} nodes, depth ${depth}`,
      // A chance may pass through `Math.exp`, whose last digits vary between runtimes.
      ...moves.map((move) => `  ${move.direction} ${move.value} ${move.chance.toFixed(9)}`),
    );
  }
  return `${lines.join('\n')}\n`;
}

test('the search is as pinned; after a deliberate change, run this file with --update', async () => {
  const signature = await signatureOn('wasm');
  expect(await signatureOn('ts')).toBe(signature);
  await expect(signature).toMatchFileSnapshot('signature.txt');
});
