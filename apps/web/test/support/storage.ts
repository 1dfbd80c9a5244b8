/** Fills the browser's storage as another release left it, before the page has ever run. */
export async function seedStorage({ page, site }, dump) {
  await page.goto(`${site.url}icon.svg`);
  await page.evaluate(async ({ localStorage: items = {}, version, stores }) => {
    for (const [key, value] of Object.entries(items)) localStorage.setItem(key, value);
    const request = indexedDB.open('kibitz', version);
    request.onupgradeneeded = () => {
      for (const [name, entries] of Object.entries(stores)) {
        const store = request.result.createObjectStore(name);
        for (const [key, value] of entries) store.put(value, key);
      }
    };
    await new Promise((resolve) => request.addEventListener('success', resolve));
    request.result.close();
  }, dump);
}

/** All that is stored, in the form that `seedStorage` takes. */
export function dumpStorage({ page }) {
  return page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await result(indexedDB.open('kibitz'));
    const stores = {};
    for (const name of database.objectStoreNames) {
      const store = database.transaction(name).objectStore(name);
      const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
      stores[name] = keys.map((key, index) => [key, values[index]]);
    }
    database.close();
    return { localStorage: { ...localStorage }, version: database.version, stores };
  });
}
