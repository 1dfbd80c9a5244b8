import type { Game } from '@kibitz/engine';
import { coachText } from '../../catalogue/en/coach.ts';
import { commonText } from '../../catalogue/en/common.ts';
import { endgameText } from '../../catalogue/en/endgames.ts';
import { sentences } from '../../catalogue/join.ts';
import { formatCount } from '../../words/numbers.ts';
import { ENDGAME_UNDER_WAY } from '../formats.ts';
import {
  describeMatch,
  describeMiss,
  isRight,
  lessonAgainst,
  marksOf,
  valuesOf,
} from '../judge.ts';
import type { Practice } from '../practice.ts';
import { createStage } from '../stage.ts';
import type { Drill, DrillAction, DrillState, Matches, Stats } from '../types.ts';
import { hasTwin, isAtEnd, twinOf } from './endgames.ts';
import { readEndgameResults } from './results.ts';
import { type EndgameRun, type RunState, startRun } from './run.ts';
import { formatMatchRate, isChoice, isExact, matchesOf, type Scored } from './scoring.ts';

export interface EndgameDeal {
  readonly id: string;
  readonly title: () => string;
  readonly deal: () => Game;
  /** Whether a saved endgame of this id is the one that is wanted. */
  readonly resumes: (saved: Game) => boolean;
}

type Remark = Pick<DrillState, 'text' | 'grade' | 'values' | 'lesson'>;

/** The endgame of this id that was left unfinished. A damaged one is set aside. */
export function readUnderWay(
  { records, engine }: Practice,
  id: string,
): Promise<{ readonly game: Game; readonly hidden: boolean } | undefined> {
  function read(text: string): { data: { game: Game; hidden: boolean } } {
    const { game, hidden } = ENDGAME_UNDER_WAY.read(text).data;
    return { data: { game: engine.readGame(game), hidden } };
  }
  return records.read({ ...ENDGAME_UNDER_WAY, read }, id);
}

function remarkOn({ position, move }: Scored): Remark {
  const shown = { grade: move.grade, values: valuesOf(position) };
  if (position.moves.length === 1) {
    return { ...shown, text: coachText.wasOnly({ move: move.direction }) };
  }
  if (!isChoice(position)) return { ...shown, text: endgameText.anyMove() };
  if (isRight(move)) return { ...shown, text: describeMatch(position, move) };
  const lesson = lessonAgainst(position, move.direction);
  return { ...shown, text: describeMiss(position, move), lesson };
}

function remarkInPlay({ game, hidden, scored, problem }: RunState, last?: Matches): Remark {
  const twin = twinOf(game);
  if (problem) return { text: endgameText.unscored({ cause: problem }) };
  const aim = twin ? endgameText.build({ tile: twin }) : endgameText.last();
  const lastTime =
    last && game.moveCount === 0 && endgameText.lastTime({ share: formatMatchRate(last) });
  if (hidden) return { text: sentences(aim, endgameText.valuesHidden(), lastTime) };
  if (game.moveCount === 0) return { text: sentences(aim, endgameText.scoredAfter(), lastTime) };
  const latest = scored.at(-1);
  // The last verdict stays for the moment that the next one takes, so that nothing flickers.
  if (latest && game.moveCount - scored.length <= 1) return remarkOn(latest);
  return { text: endgameText.toScore({ count: game.moveCount - scored.length }) };
}

function describeEnd({ game, scored, puzzles }: RunState): string {
  const [count, twin] = [game.moveCount, twinOf(game)];
  const ending = game.status === 'lost' ? endgameText.lost : endgameText.stopped;
  const { matched, scored: choices } = matchesOf(scored);
  const exact = scored.filter((each) => isChoice(each.position) && isExact(each)).length;
  return sentences(
    twin && hasTwin(game) ? endgameText.built({ tile: twin, count }) : ending({ count }),
    choices > 0 && endgameText.matched({ part: matched, count: choices }),
    exact > 0 && endgameText.exact({ count: exact }),
    puzzles > 0 && endgameText.puzzles({ count: puzzles }),
  );
}

/** An endgame, then its result and its misses, and another for as long as the player likes. */
export function startEndgame(practice: Practice, endgame: EndgameDeal): Drill {
  const { id, deal, resumes } = endgame;
  const title = endgame.title();
  const { getState, subscribe, show } = createStage({ title, text: '' });
  let run: EndgameRun | undefined;
  /** The move that is being looked at, after the end. */
  let missShown = -1;
  let lastTime: Matches | undefined;
  let isClosed = false;

  function begin(game: Game, hidden: boolean, last?: Matches): void {
    lastTime = last;
    run?.close();
    const started = startRun(practice, id, game, hidden);
    run = started;
    missShown = -1;
    started.subscribe(() => started === run && !isClosed && draw(started));
    draw(started);
  }

  function draw(current: EndgameRun): void {
    const state = current.getState();
    const { game, hidden, scored, hasEnded, problem } = state;
    const matches = matchesOf(scored);
    const secret = (value: string): string => (hidden && !hasEnded ? endgameText.hidden() : value);
    const stats: Stats = [
      [endgameText.match(), secret(formatMatchRate(matches))],
      hasEnded
        ? [endgameText.bestStreak(), formatCount(matches.longestStreak)]
        : [endgameText.streak(), secret(formatCount(matches.streak))],
      [commonText.moves(), formatCount(game.moveCount)],
    ];
    const awaitsAi = scored.length === 0 || game.moveCount - scored.length > 1;
    const shown = { title, stats, game, awaitsAi };
    if (!hasEnded) {
      const label = hidden ? endgameText.show() : endgameText.hide();
      const actions = [
        { label, key: 'h', run: () => current.setHidden(!hidden) },
        { label: endgameText.finish(), key: 'f', run: current.end },
      ];
      show({ ...shown, ...remarkInPlay(state, lastTime), awaitsMove: true, actions });
    } else if (problem) show({ ...shown, ...remarkInPlay(state), isOver: true });
    else if (scored.length < game.moveCount) show({ ...shown, text: endgameText.scoring() });
    else show({ ...shown, ...viewOfEnd(current) });
  }

  function viewOfEnd(current: EndgameRun): Omit<DrillState, 'title'> {
    const state = current.getState();
    const { game, hidden, scored } = state;
    const matches = matchesOf(scored);
    const misses = [...scored.keys()].filter((move) => !isRight(scored[move].move));
    const nextMiss = misses.find((move) => move > missShown) ?? -1;
    const actions: DrillAction[] = [
      {
        label: endgameText.again(),
        key: 'enter',
        run: () => begin(deal(), hidden, matches.scored > 0 ? matches : lastTime),
      },
    ];
    function showNext(): void {
      missShown = nextMiss;
      draw(current);
    }
    const label =
      missShown < 0
        ? endgameText.misses()
        : nextMiss < 0
          ? endgameText.result()
          : endgameText.nextMiss();
    if (misses.length > 0) actions.unshift({ label, key: 'n', run: showNext });
    if (missShown < 0) {
      const playOn = { label: endgameText.playOn(), key: 'c', run: () => begin(game, hidden) };
      return { text: describeEnd(state), actions: isAtEnd(game) ? actions : [playOn, ...actions] };
    }

    const { position, move } = scored[missShown];
    const remark = remarkOn(scored[missShown]);
    return {
      ...remark,
      text: sentences(coachText.atMove({ number: missShown + 1 }), remark.text),
      game: practice.engine.newGame({ ...game.settings, board: position.board }),
      marks: marksOf(position, move),
      cells: move.cells,
      actions,
    };
  }

  void Promise.all([readUnderWay(practice, id), readEndgameResults(practice.records)]).then(
    ([saved, results]) => {
      if (isClosed) return;
      const game = saved && resumes(saved.game) ? saved.game : deal();
      // Positions of the player's own share an id, and nothing else.
      begin(game, saved?.hidden ?? false, id === 'position' ? undefined : results.get(id)?.at(-1));
    },
  );
  return {
    getState,
    subscribe,
    move: (direction) => run?.move(direction) ?? false,
    close() {
      isClosed = true;
      run?.close();
    },
  };
}
