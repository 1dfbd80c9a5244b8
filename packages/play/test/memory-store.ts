import type { Store } from '../src/index.ts';

/** A store that lasts as long as the program. */
export function createMemoryStore(): Store {
  const texts = new Map<string, string>();
  return {
    read(name) {
      const text = texts.get(name);
      return text === undefined ? undefined : { text, stamp: text.length };
    },
    write(name, text) {
      texts.set(name, text);
    },
    replace(name, before, text) {
      if (texts.get(name) !== before) return false;
      texts.set(name, text);
      return true;
    },
    append(name, text, stamp) {
      const before = texts.get(name) ?? '';
      if (before.length !== stamp) return undefined;
      texts.set(name, before + text);
      return stamp + text.length;
    },
    list: (folder) => [...texts.keys()].filter((name) => !folder || name.startsWith(`${folder}/`)),
    stamps: (folder) =>
      new Map(
        [...texts].flatMap(([name, { length }]) =>
          name.startsWith(`${folder}/`) ? [[name, { stamp: length }]] : [],
        ),
      ),
    remove: (name) => void texts.delete(name),
    setAside(name) {
      let copy = 1;
      while (texts.has(`set-aside/${copy}/${name}`)) copy++;
      const place = `set-aside/${copy}/${name}`;
      texts.set(place, texts.get(name) ?? '');
      return place;
    },
  };
}
