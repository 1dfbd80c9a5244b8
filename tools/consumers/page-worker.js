import { advise } from './advise.js';

advise().then((advice) => postMessage(advice));
