export {
  type Backup,
  backupFileName,
  checkBackupSize,
  isBackup,
  MAX_BACKUP_BYTES,
  readBackup,
  writeBackup,
} from './backup/backup-file.ts';
export { describeRestored, restoreBackup } from './backup/restore.ts';
export { mayUndo, startController } from './controller/controller.ts';
export { BOTH_KEPT } from './controller/notices.ts';
export type {
  Controller,
  Notice,
  PendingMove,
  PlayState,
} from './controller/types.ts';
export { type Daily, playDaily, readDaily } from './daily/daily.ts';
export { onNewDay } from './daily/new-day.ts';
export {
  DAILY_RULES,
  dailyAction,
  dailyRow,
  describeDaily,
  describeStreak,
  sharedDeal,
  shareLine,
} from './daily/words.ts';
export { DAYS_KEPT } from './library/bin.ts';
export { gameFileName, gameIdOf } from './library/save.ts';
export { createSaving, type Saving } from './library/saving.ts';
export { systemClock } from './model/clock.ts';
export { costliestMiss, isInEndgame } from './model/cost.ts';
export { messageOf } from './model/errors.ts';
export { anotherLike, findingsOf, isTile, playable } from './model/games.ts';
export { createObservable, type Observable } from './model/observable.ts';
export { originOf, ownMoves } from './model/own-play.ts';
export { kindOf, progressOf } from './model/scores.ts';
export { DEFAULT_SETTINGS, DELAYS, FOUR_RATES, optionsFor } from './model/settings.ts';
export type {
  GameChoices,
  GameProgress,
  GameSummary,
  Settings,
} from './model/types.ts';
export { lostInExport } from './opening/lost-in-export.ts';
export { adviseOn, type OpenInput, openInput } from './opening/open-input.ts';
export { type OpenReview, openReview } from './opening/open-review.ts';
export { startDrill } from './practice/drills.ts';
export { endgameFrom } from './practice/endgames/endgames.ts';
export { openPracticeMenu, PRACTICE_TITLES } from './practice/menus.ts';
export { createPractice, type Practice } from './practice/practice.ts';
export type {
  Drill,
  DrillAction,
  DrillChoice,
  DrillState,
  MenuRow,
  MenuState,
  Source,
  Topic,
  Values,
} from './practice/types.ts';
export { type BackgroundReviews, reviewInBackground } from './progress/background.ts';
export { REASON_NAMES } from './progress/labels.ts';
export { type KindProgress, type Progress, readProgress } from './progress/progress.ts';
export { endgameTrendsOf, type Trend, trendsOf } from './progress/trends.ts';
export {
  describeAwaiting,
  describeLeftOut,
  describeRoutine,
  figuresOf,
  NO_PROGRESS,
} from './progress/words.ts';
export { chartPoints } from './review/chart.ts';
export { keptReviews } from './review/kept.ts';
export type { Lesson, Side } from './review/lesson.ts';
export { startReview } from './review/run.ts';
export { type ShowMe, startShowMe } from './review/show-me.ts';
export type {
  ChartPoint,
  Replay,
  ReplayState,
  ReviewProgress,
} from './review/types.ts';
export { reviewStored } from './review/unasked.ts';
export { fallbackOf } from './solver/fallback.ts';
export { createSolver } from './solver/solver.ts';
export type { DataSupply, Fallback, Solver } from './solver/types.ts';
export { mergeLines } from './store/format.ts';
export { type Listing, SET_ASIDE_FOLDER, type Store, type StoredText } from './store/store.ts';
export { KEY_DIRECTIONS, parsePlacement } from './words/commands.ts';
export { type Habit, habitOf } from './words/habits.ts';
export { describeHint } from './words/hints.ts';
export {
  describeGoal,
  describeKind,
  describeSource,
  SPAWNER_NOTES,
  unusualRules,
} from './words/kinds.ts';
export {
  ARROWS,
  describeStep,
  GRADE_MARKS,
} from './words/moves.ts';
export {
  counted,
  formatChance,
  formatCount,
  formatDelay,
  formatOdds,
  formatSize,
  tileLabel,
} from './words/numbers.ts';
export {
  describeOutlook,
  hasOwnOdds,
  labelOdds,
  listOdds,
  oddsOf,
  type Whose,
} from './words/odds.ts';
export { excerpt, quote } from './words/quote.ts';
export {
  accuracyWord,
  describeChart,
  describeEndgame,
  describeOutcome,
  describeSkill,
  describeStage,
  describeUnsure,
  describeWholeChart,
  ENDGAMES_KEY,
  formatAccuracy,
} from './words/reviews.ts';
export { describeVerdict } from './words/verdicts.ts';
