// What is being learned, and from which games. `src/train/recipes.ts` explains each number.

/** 0 for a network that predicts danger. */
export let mostPoints: f32 = 0;

export let discount: f32 = 1;
export let isStaged = false;

export let isAveraged = false;

export let leastStart = 0;
export let mostStart = 0;
export let tidyShare: f32 = 0;
export let scatteredShare: f32 = 0;
export let peopleShare: f32 = 0;
export let blockShare: f32 = 0;
export let columnShare: f32 = 0;
export let easyTiles = 0;
export let leaveEasyShare: f32 = 0;
export let stumbleShare: f32 = 0;
export let detourShare: f32 = 0;
export let repeatShare: f32 = 0;

export function setGame(points: f32, kept: f32, staged: bool): void {
  discount = kept;
  isStaged = staged;
  mostPoints = points;
}

export function setAveraged(averaged: bool): void {
  isAveraged = averaged;
}

export function setStarts(
  least: i32,
  most: i32,
  tidy: f32,
  scattered: f32,
  people: f32,
  block: f32,
  columns: f32,
): void {
  leastStart = least;
  mostStart = most;
  tidyShare = tidy;
  scatteredShare = scattered;
  peopleShare = people;
  blockShare = block;
  columnShare = columns;
}

export function setPractice(
  easy: i32,
  leaveEasy: f32,
  stumble: f32,
  detour: f32,
  repeat: f32,
): void {
  repeatShare = repeat;
  easyTiles = easy;
  leaveEasyShare = leaveEasy;
  stumbleShare = stumble;
  detourShare = detour;
}
