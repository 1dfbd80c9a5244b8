import { createObservable, setLanguage, shellText } from '@kibitz/play';
import spanish from '@kibitz/play/catalogue/es.ftl?url';
import chinese from '@kibitz/play/catalogue/zh-Hans.ftl?url';
import { DATA_CACHE } from '../../service-worker/messages.ts';
import { readSetting, writeSetting } from './browser-settings.ts';

/** By their tags, each under its own name. English is part of the page. */
export const LANGUAGES: Readonly<Record<string, { readonly name: string; readonly url?: string }>> =
  {
    en: { name: 'English' },
    'zh-Hans': { name: '简体中文', url: chinese },
    es: { name: 'Español', url: spanish },
  };

const KEY = 'kibitz.language.v1';
/** The game does not wait longer for its words, in milliseconds. */
const LONGEST_WAIT = 8000;

/** The language on show. The page is drawn afresh when it changes. */
export const spoken = createObservable({ tag: 'en' });

const primaryOf = (tag: string): string => tag.split('-')[0].toLowerCase();

/** The one chosen in the menu, or else the browser's first that is on offer. */
export function preferredLanguage(): string {
  const offered = [readSetting(KEY) ?? '', ...navigator.languages].map((wanted) =>
    Object.keys(LANGUAGES).find((tag) => primaryOf(tag) === primaryOf(wanted)),
  );
  return offered.find(Boolean) ?? 'en';
}

/** The service worker would fetch every language for everyone, so the page keeps its own. */
async function fetchKept(url: string): Promise<string> {
  const cache = await globalThis.caches?.open(DATA_CACHE).catch(() => undefined);
  const response =
    (await cache?.match(url)) ?? (await fetch(url, { signal: AbortSignal.timeout(LONGEST_WAIT) }));
  const source = await response.text();
  // Some hosts answer any address with a page.
  if (!response.ok || !source.startsWith('#')) throw new Error(`${url} is no catalogue`);
  cache?.put(url, new Response(source)).catch(() => {});
  return source;
}

let wanted: string | undefined;

/** Throws where its file cannot be had, and the page then keeps the language that it has. */
export async function speak(tag: string): Promise<void> {
  wanted = tag;
  const { url } = LANGUAGES[tag];
  const translation = url ? { tag, source: await fetchKept(url) } : undefined;
  if (wanted !== tag) return;
  setLanguage(translation);
  document.documentElement.lang = tag;
  document.title = shellText.title();
  spoken.update({ tag });
}

export async function chooseLanguage(tag: string): Promise<void> {
  await speak(tag);
  if (wanted === tag) writeSetting(KEY, tag);
}
