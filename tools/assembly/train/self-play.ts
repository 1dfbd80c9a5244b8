import { addTile, differ, largeTiles, slideAnyhow, stageOf } from '../boards';
import { oneIn, randomBelow, withChance } from '../random';
import { learnLessons, prepareLessons } from './lessons';
import { prepareModel } from './model';
import { personsBoardAt } from './people';
import {
  detourShare,
  easyTiles,
  leaveEasyShare,
  peopleShare,
  repeatShare,
  stumbleShare,
} from './recipe';
import { newBoard } from './starts';
import { endBoard, isAlive, playStretch, prepareStretch, STRETCH } from './stretch';
import { becomeThread, reserveOwn } from './thread';

// Many games each play a short stretch in turn, arranged so that practice goes where it counts.

const GAMES = 256;
/** A lost game mostly goes back a few stretches and tries again, so hard stages get practice. */
const MARKS = 32;
const GIVE_UP_ONE_IN = 7;
const DETOUR = 4;
/** A game from a person's board is soon an ordinary one, so it lasts about this many stretches. */
const VISIT = 3;

/** A game: its count of stretches, its board, and its boards at the start of the last stretches. */
const GAME_BOARD = 16;
const GAME_MARKS = 32;
const GAME_BYTES = GAME_MARKS + MARKS * 16;

let games: usize = 0;

/** The lessons learned and the games lost since the last call of `train`. */
export let lessons = 0;
export let losses = 0;

export function start(thread: i32, seed: u32): void {
  becomeThread(thread, seed);
  prepareModel();
  prepareLessons();
  prepareStretch();
  games = reserveOwn(GAMES * GAME_BYTES);
  for (let game = 0; game < GAMES; game++) restart(games + game * GAME_BYTES);
}

export function train(rounds: i32, rate: f32): void {
  lessons = 0;
  losses = 0;
  const visitors = <i32>(<f32>GAMES * peopleShare);
  for (let round = 0; round < rounds; round++) {
    for (let game = 0; game < visitors; game++) visit(games + game * GAME_BYTES);
    for (let game = visitors; game < GAMES; game++) playOn(games + game * GAME_BYTES);
    lessons += learnLessons(rate);
  }
}

function restart(game: usize): void {
  store<i32>(game, 0);
  v128.store(game + GAME_BOARD, newBoard());
}

function retry(game: usize): void {
  const stretches = load<i32>(game) - 2 - randomBelow(MARKS - 1);
  if (stretches < 0 || oneIn(GIVE_UP_ONE_IN)) {
    restart(game);
  } else {
    store<i32>(game, stretches);
    v128.store(game + GAME_BOARD, v128.load(game + GAME_MARKS + (stretches % MARKS) * 16));
  }
}

/** The merges that follow a new 256 are brief and decide much, so they are played again. */
function repeatMerges(game: usize, before: v128): void {
  playStretch(endBoard, STRETCH, false);
  store<i32>(game, load<i32>(game) - 1);
  v128.store(game + GAME_BOARD, before);
}

/** A few moves at random, as a person might make them. */
function stumble(board: v128): v128 {
  for (let moves = 1 + randomBelow(4); moves > 0; moves--) {
    const moved = slideAnyhow(board);
    if (differ(moved, board)) board = addTile(moved);
  }
  return board;
}

function personsBoard(): v128 {
  return v128.load(personsBoardAt(16));
}

function visit(game: usize): void {
  for (let detours = 0; detours < 2; detours++) playStretch(personsBoard(), DETOUR, true);
  playStretch(v128.load(game + GAME_BOARD), STRETCH / 2, false);
  v128.store(game + GAME_BOARD, isAlive && !oneIn(VISIT) ? endBoard : personsBoard());
}

function playOn(game: usize): void {
  let board = v128.load(game + GAME_BOARD);
  const stretches = load<i32>(game);
  v128.store(game + GAME_MARKS + (stretches % MARKS) * 16, board);
  store<i32>(game, stretches + 1);
  if (withChance(stumbleShare)) board = stumble(board);
  if (withChance(detourShare)) playStretch(board, DETOUR, true);

  playStretch(board, STRETCH, false);
  v128.store(game + GAME_BOARD, endBoard);
  if (!isAlive) {
    losses++;
    retry(game);
  } else if (stageOf(endBoard) !== stageOf(board) && withChance(repeatShare)) {
    repeatMerges(game, board);
  } else if (largeTiles(endBoard) < easyTiles && withChance(leaveEasyShare)) {
    restart(game);
  }
}
