// Every public name. This entry, `@kibitz/engine/slim`, leads a bundler to none of the data files.
export { printable } from './board/arguments.ts';
export { type ErrorCode, KibitzError } from './board/errors.ts';
export { LIMITS } from './board/limits.ts';
export type { Size } from './board/types.ts';
export { type Board, DIRECTIONS, type Direction, type Outcome, type Slide } from './board/types.ts';
export { GRADES, isMarkedDown, isMistake } from './coach/grades.ts';
export { estimateSkill, type GameResult, skillShownBy } from './coach/player/skill.ts';
export { summarizeReview } from './coach/review/summarize.ts';
export type { Endgame, Ending, Review, ReviewOptions, Stage } from './coach/review/types.ts';
export type {
  Analysis,
  Builds,
  Grade,
  GradedMove,
  Place,
  Plan,
  RatedMove,
  Reason,
  Stake,
} from './coach/types.ts';
export type { MissingData } from './data/file.ts';
export { EDITION } from './edition.generated.ts';
export { createEngine } from './engine.ts';
export type { Engine, EngineOptions, Referee } from './engine-api.ts';
export { type FormationName, twinWanted } from './evaluators/formation/names.ts';
export { dataFilesFor } from './evaluators/list.ts';
export type { Assumption } from './formats/assumption.ts';
export { writeBoardCode } from './formats/board/code.ts';
export { decodeText } from './formats/decode.ts';
export { annotateSave, readSave, type Save } from './formats/journal/save.ts';
export { writeGameUpdate, writeSaveUpdate } from './formats/journal/write.ts';
export { type Link, readLink } from './formats/link.ts';
export { type ReadOptions, readBoard } from './formats/read-board.ts';
export type { Reading } from './formats/read-game.ts';
export { ReadError, type Refusal } from './formats/refusal.ts';
export { type GameFormat, writeGame } from './formats/write-game.ts';
export type { Afterstates, Batch, BatchOptions, PlayOutOptions } from './game/batch-types.ts';
export { dailyDeal } from './game/daily.ts';
export { defaultGoal, RULE_SET_NAMES, RULE_SETS } from './game/rules.ts';
export { SPAWNERS } from './game/spawners.ts';
export type {
  Game,
  GameOptions,
  GameSettings,
  Motion,
  RuleSet,
  RuleSetName,
  Spawner,
  Step,
  Tile,
  Turn,
} from './game/types.ts';
export { createReferee } from './referee.ts';
export { analyzeOptionsFor } from './search/question.ts';
export {
  type AnalyzeOptions,
  type Evaluator,
  type ExactChance,
  LEVELS,
  type Level,
} from './search/types.ts';
