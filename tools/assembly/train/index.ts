export { DESIGN } from '../../../packages/core-as/assembly/features';
export { setShape } from '../../../packages/core-as/assembly/shape';
export { ENERGIES } from './model';
export { OUTPUT } from './output';
export { setAveraged, setGame, setPractice, setStarts } from './recipe';
export { WEIGHTS } from './rows';
export { lessons, losses, start, train } from './self-play';
export { TABLES, useTables } from './teacher';
export { MAX_THREADS } from './thread';
