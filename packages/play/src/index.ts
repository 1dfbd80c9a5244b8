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
export { adviceText, downloadText } from './catalogue/en/advice.ts';
export { backupText } from './catalogue/en/backup.ts';
export { coachText, gradeText } from './catalogue/en/coach.ts';
export {
  commonText,
  directionText,
  kindText,
  levelText,
  spawnerText,
} from './catalogue/en/common.ts';
export { dialogText, helpText, lookText } from './catalogue/en/dialogs.ts';
export { exploreText } from './catalogue/en/explore.ts';
export { noticeText, shellText } from './catalogue/en/game.ts';
export { linkText, offerText } from './catalogue/en/links.ts';
export { momentText } from './catalogue/en/moments.ts';
export { practiceText, puzzleText, topicText } from './catalogue/en/practice.ts';
export { flawText, progressText } from './catalogue/en/progress.ts';
export { lineText, reviewText } from './catalogue/en/review.ts';
export { screenText } from './catalogue/en/screens.ts';
export { storageText } from './catalogue/en/storage.ts';
export { sentences, tags } from './catalogue/join.ts';
export { language, setLanguage } from './catalogue/section.ts';
export { mayUndo, startController } from './controller/controller.ts';
export type {
  Controller,
  Notice,
  PendingMove,
  PlayState,
} from './controller/types.ts';
export { type Daily, playDaily, readDaily } from './daily/daily.ts';
export { onNewDay } from './daily/new-day.ts';
export {
  dailyAction,
  dailyRow,
  describeDaily,
  describeDailyRules,
  describeStreak,
  sharedDeal,
  shareLine,
} from './daily/words.ts';
export { DAYS_KEPT } from './library/bin.ts';
export { gameFileName, gameIdOf } from './library/save.ts';
export { createSaving, type Saving } from './library/saving.ts';
export { dayAt, systemClock } from './model/clock.ts';
export { isInEndgame } from './model/cost.ts';
export { messageOf } from './model/errors.ts';
export { anotherLike, findingsOf, isTile, playable } from './model/games.ts';
export { createObservable, type Observable } from './model/observable.ts';
export { originOf, ownMoves } from './model/own-play.ts';
export { kindOf, progressOf } from './model/scores.ts';
export { DEFAULT_SETTINGS, DELAYS, FOUR_RATES, isCoached, optionsFor } from './model/settings.ts';
export type {
  GameChoices,
  GameProgress,
  GameSummary,
  Settings,
} from './model/types.ts';
export { type NewTile, startExploring } from './opening/explore.ts';
export { lostInExport } from './opening/lost-in-export.ts';
export { adviseOn, type OpenInput, openInput, type RefusedInput } from './opening/open-input.ts';
export { type OpenReview, openReview } from './opening/open-review.ts';
export { startDrill } from './practice/drills.ts';
export { endgameFrom } from './practice/endgames/endgames.ts';
export { openPracticeMenu } from './practice/menus.ts';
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
export { type KindProgress, type Progress, readProgress } from './progress/progress.ts';
export { endgameTrendsOf, type Trend, trendsOf } from './progress/trends.ts';
export {
  describeAwaiting,
  describeLeftOut,
  describeRoutine,
  figuresOf,
} from './progress/words.ts';
export { chartPoints, chartScale } from './review/chart.ts';
export type { Exploration } from './review/exploration.ts';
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
export { type AdviceView, type HintView, viewAdvice, viewHint } from './views/advice.ts';
export { type Chances, createChances, describeToggle } from './views/chances.ts';
export {
  describeChange,
  earlierDealOf,
  type GameView,
  isIdleVisit,
  type Markings,
  markingsOf,
  viewGame,
} from './views/game.ts';
export { type MomentState, watchMoments } from './views/moments.ts';
export { choicesOf, newGameForm } from './views/new-game.ts';
export { readOffers } from './views/offers.ts';
export { type ReviewView, viewReview } from './views/review.ts';
export { boardText } from './words/board-text.ts';
export { causeOf } from './words/cause.ts';
export { KEY_DIRECTIONS, parsePlacement } from './words/commands.ts';
export { type Habit, habitOf } from './words/habits.ts';
export { describeHint } from './words/hints.ts';
export {
  describeKind,
  describeSource,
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
  formatDecimal,
  formatDelay,
  formatOdds,
  formatSize,
  tileLabel,
} from './words/numbers.ts';
export {
  describeOutlook,
  hasOwnOdds,
  listOdds,
  type Whose,
} from './words/odds.ts';
export { excerpt, quote } from './words/quote.ts';
export { describeAssumption, describeRefusal } from './words/reading.ts';
export {
  accuracyWord,
  describeChart,
  describeOutcome,
  describeResult,
  describeSkill,
  describeStage,
  describeUnsure,
  describeWholeChart,
  type EndgameRow,
  formatAccuracy,
  listEndgames,
  resultOf,
} from './words/reviews.ts';
export { describeVerdict } from './words/verdicts.ts';
