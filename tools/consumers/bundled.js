// For esbuild, in any of its formats: so it has no top-level await and no `import.meta`.
import { advise } from './advise.js';

Promise.all([advise({ data: './kibitz-data' }), advise()]).then(([hosted, unhosted]) => {
  const report = JSON.stringify({ hosted, unhosted: unhosted.missing?.map(({ file }) => file) });
  if (globalThis.document) document.querySelector('output').textContent = report;
  else console.log(report);
});
