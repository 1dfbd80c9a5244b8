export { ROWS, SMALL_ROWS } from '../../packages/core-as/assembly/features';
export { ENERGIES } from './model';
export { OUTPUT } from './output';
export { WEIGHTS, WIDTH } from './rows';
export { deaths, lives, start, train } from './self-play';
export { MAX_THREADS } from './thread';
