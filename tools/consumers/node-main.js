import { advise } from './advise.js';

console.log(JSON.stringify(await advise()));
