export { printable } from './arguments.ts';
export { EDITION } from './edition.generated.ts';
export { createEngine } from './engine.ts';
export type { Engine, EngineOptions, Referee } from './engine-api.ts';
export { type ErrorCode, KibitzError } from './errors.ts';
export { writeBoardCode } from './formats/board/code.ts';
export { writeGameUpdate } from './formats/journal/write.ts';
export { readLink } from './formats/link.ts';
export { readBoard } from './formats/read-board.ts';
export { type GameFormat, writeGame } from './formats/write-game.ts';
export { defaultGoal, RULE_SET_NAMES, RULE_SETS } from './game/rules.ts';
export { SPAWNERS } from './game/spawners.ts';
export type {
  Game,
  GameOptions,
  GameSettings,
  Motion,
  RuleSet,
  RuleSetName,
  Size,
  Spawner,
  Step,
  Tile,
  Turn,
} from './game/types.ts';
export { LIMITS } from './limits.ts';
export { createReferee } from './referee.ts';
export { GRADES, isMarkedDown, isMistake } from './review/grades.ts';
export { summarizeReview } from './review/summarize.ts';
export type { Ending, GradedMove, Review, ReviewOptions, Stage } from './review/types.ts';
export { analyzeOptionsFor } from './search/question.ts';
export {
  type Analysis,
  type AnalyzeOptions,
  type Board,
  DIRECTIONS,
  type Direction,
  type Evaluator,
  type ExactChance,
  type Grade,
  LEVELS,
  type Level,
  type MissingData,
  type Outcome,
  type RatedMove,
  type Reason,
  type Slide,
} from './types.ts';
