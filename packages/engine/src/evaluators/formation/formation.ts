import { symmetries } from '../../board/symmetries.ts';
import type { DataPurpose } from '../../data/container.ts';

/** Large tiles that stay in place on 4×4, while a twin for the smallest is built in the other cells. */
export interface Formation {
  readonly name: string;
  /**
   * The places where the locked tiles may stand, with their home first. Letters from A are the
   * locked tiles, and the last is the smallest. The twin counts as built in a cell marked `*`.
   */
  readonly layouts: readonly string[];
  readonly twin: number;
  readonly fourRate: number;
  /**
   * The formation that success begins, where the ways to succeed differ much in the start that they
   * give. That one's chance to fail then counts too, by what it exceeds the floor.
   */
  readonly next?: { readonly formation: Formation; readonly floor: number };
}

/** A layout's cells, counted row by row. */
export interface Layout {
  readonly larger: readonly number[];
  readonly smallest: number;
  readonly free: readonly number[];
  readonly built: readonly number[];
}

export function readLayout(layout: string): Layout {
  const marks = [...layout.replaceAll('/', '')];
  const cellsWith = (pattern: RegExp): number[] =>
    marks.flatMap((mark, cell) => (pattern.test(mark) ? [cell] : []));
  const locked = cellsWith(/[A-Z]/).sort((a, b) => (marks[a] < marks[b] ? -1 : 1));
  return {
    larger: locked.slice(0, -1),
    smallest: locked[locked.length - 1],
    free: cellsWith(/[.*]/),
    built: cellsWith(/\*/),
  };
}

export function orientationsOf({ larger, smallest, free, built }: Layout): Layout[] {
  return symmetries({ rows: 4, cols: 4 }).map((turn) => ({
    larger: larger.map((cell) => turn[cell]),
    smallest: turn[smallest],
    free: free.map((cell) => turn[cell]),
    built: built.map((cell) => turn[cell]),
  }));
}

export function maskOf(cells: readonly number[]): number {
  return cells.reduce((mask, cell) => mask | (1 << cell), 0);
}

export function tableName({ name, twin }: Formation): string {
  return `${name}-${twin}`;
}

/** The header of a formation's table holds the whole record. */
export function tablePurpose(formation: Formation): DataPurpose {
  const { layouts, fourRate } = formation;
  const stage = tableName(formation);
  return { kind: 'table', shape: '4x4', fourRate, stage, layouts: layouts.join(' ') };
}
