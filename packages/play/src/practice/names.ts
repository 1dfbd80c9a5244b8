export const PUZZLES_FOLDER = 'practice/puzzles';
export const RESULTS_NAME = 'practice/results.jsonl';

/** What can be worked out again from the rest, and endgames under way. A backup leaves it out. */
export const WORKING_FOLDER = 'practice/working';
export const QUEUE_NAME = `${WORKING_FOLDER}/queue.json`;
export const COUNTS_NAME = `${WORKING_FOLDER}/counts.json`;
export const SEARCHED_NAME = `${WORKING_FOLDER}/searched.json`;

export const puzzleName = (key: string): string => `${PUZZLES_FOLDER}/${key}.jsonl`;
export const endgameName = (id: string): string => `${WORKING_FOLDER}/endgame-${id}.json`;

/** The key of the puzzle that a text is the log of. */
export function puzzleKeyOf(name: string): string | undefined {
  const key = name.slice(PUZZLES_FOLDER.length + 1, -'.jsonl'.length);
  return name === puzzleName(key) ? key : undefined;
}
