import { advise } from './advise.js';

const thread = new Worker(new URL('./page-worker.js', import.meta.url), { type: 'module' });
const reply = new Promise((resolve) => {
  thread.onmessage = ({ data }) => resolve(data);
  thread.onerror = ({ message }) => resolve({ error: message });
});

const [page, worker] = await Promise.all([advise(), reply]);
document.querySelector('output').textContent = JSON.stringify({ page, worker });
