// Every sentence for players is a Fluent message (projectfluent.org). English is in the folder `en`,
// in sections, so that the page loads each with the screen that says it. Any other language is one
// `.ftl` file, in which a message is named `SECTION-KEY`.
//
// A number is written as the language writes it, and can choose a plural. Two kinds are special:
//   $tile, $other   a tile's value, which is a name and takes no separators
//   $move, $best    a direction within a sentence; $Move and $Best begin one
import { FluentBundle, FluentResource } from '@fluent/bundle';
import type { Direction } from '@kibitz/engine';

const TILES = ['tile', 'other'];
const MOVES = { move: 'Move', best: 'Best' } as const;

type FirstWord<Text> = Text extends `${infer Word} ${string}` ? Word : Text;

type VariablesOf<Pattern> = Pattern extends `${string}{$${infer Rest}`
  ?
      | (Rest extends `${infer Inside}}${string}` ? Uncapitalize<FirstWord<Inside>> : never)
      | VariablesOf<Rest>
  : never;

/** The type checker reads the variables from the pattern, so that none can be left out. */
type Message<Pattern> = [VariablesOf<Pattern>] extends [never]
  ? () => string
  : (
      values: {
        readonly [Name in VariablesOf<Pattern>]: Name extends keyof typeof MOVES
          ? Direction
          : string | number;
      },
    ) => string;

type Values = Record<string, string | number>;

/** The English of each section that has loaded, by the messages' names. */
export const ENGLISH: Map<string, string> = new Map();

// No language here is written from right to left, and a terminal would print the isolating marks.
const bundleFor = (tag: string): FluentBundle => new FluentBundle(tag, { useIsolating: false });

const english = bundleFor('en');
let current = english;

/** The language's tag, such as `es`. */
export function language(): string {
  return current.locales[0];
}

/** From now on, speaks the language of an `.ftl` file, or with none English. */
export function setLanguage(translation?: { readonly tag: string; readonly source: string }): void {
  current = translation ? bundleFor(translation.tag) : english;
  if (translation) current.addResource(new FluentResource(translation.source));
}

function say(id: string, given: Values = {}): string {
  const bundle = current.hasMessage(id) ? current : english;
  // English is parsed a message at a time, so that a command starts as fast as it would without it.
  if (!bundle.hasMessage(id)) english.addResource(new FluentResource(`${id} = ${ENGLISH.get(id)}`));
  const values = { ...given };
  for (const name of TILES) if (name in given) values[name] = String(given[name]);
  for (const [name, subject] of Object.entries(MOVES)) {
    if (!(name in given)) continue;
    values[name] = say(`way-${given[name]}`);
    values[subject] = say(`subject-${given[name]}`);
  }
  return bundle.formatPattern(bundle.getMessage(id)?.value ?? id, values);
}

export function section<const Patterns extends Readonly<Record<string, string>>>(
  name: string,
  patterns: Patterns,
): { readonly [Key in keyof Patterns]: Message<Patterns[Key]> };
export function section(name: string, patterns: Readonly<Record<string, string>>): object {
  const messages = Object.entries(patterns).map(([key, pattern]) => {
    const id = `${name}-${key}`;
    ENGLISH.set(id, pattern);
    return [key, (values?: Values) => say(id, values)];
  });
  return Object.fromEntries(messages);
}

// `say` needs these two, whichever sections have loaded.
section('way', { up: 'up', right: 'right', down: 'down', left: 'left' });
section('subject', { up: 'Up', right: 'Right', down: 'Down', left: 'Left' });
