import { createEngine } from '@kibitz/engine';

/** Only down is legal here, so the answer does not depend on the weights. */
const BOARD = [
  [2, 4, 8, 16],
  [4, 8, 16, 32],
  [8, 16, 32, 64],
  [0, 0, 0, 0],
];

/**
 * @param {import('@kibitz/engine').EngineOptions} [options]
 * @returns {Promise<object>} what ran and what it advised, or else what went wrong
 */
export async function advise(options) {
  try {
    const engine = await createEngine(options);
    const { best, evaluator, missing } = await engine.analyze(BOARD);
    return { backend: engine.backend, evaluator, best, ...(missing && { missing }) };
  } catch (error) {
    return { error: String(error), code: error.code };
  }
}
