import { type Palette, pen, tileColours } from '../theme.ts';
import type { Scale } from './geometry.ts';
import { type BoardPicture, type Cell, cellsOf } from './picture.ts';

/** A line of a row of tiles: the gap above, half a line of tile, plain tile, or the label. */
type Slice = 'gap' | '▄' | '▀' | 'face' | 'label';

/** Tiles as blocks of colour. */
export function colouredBoard(picture: BoardPicture, scale: Scale, palette: Palette): string[] {
  const { pitch, cellWidth, gap } = scale;
  const { frame, empty, faint } = palette;
  const onFrame = pen(frame, frame);
  const gutter = onFrame(' '.repeat(gap));

  function draw({ value, text, marked }: Cell, slice: Slice): string {
    // With no line between rows, empty cells would run together into stripes.
    const [face, digits] = value ? tileColours(palette, value) : [pitch > 1 ? empty : frame, faint];
    if (slice === 'gap') return onFrame(' '.repeat(cellWidth));
    if (slice === 'face') return pen(face, face)(' '.repeat(cellWidth));
    if (slice !== 'label') return pen(face, frame)(slice.repeat(cellWidth));
    const style = value ? pen(digits, face).bold : pen(digits, face);
    return marked && !/[[*]/.test(text) ? style.underline(text) : style(text);
  }

  const rows = cellsOf(picture, cellWidth, pitch === 1 || empty === frame ? '·' : ' ');
  const line = (row: readonly Cell[], slice: Slice): string =>
    gutter + row.map((cell) => draw(cell, slice) + gutter).join('');
  const lines = rows.flatMap((row) => slices(pitch).map((slice) => line(row, slice)));
  const edge = line(rows[0], 'gap');
  if (pitch === 1) return [edge, ...lines, edge];
  return pitch % 2 === 0 ? [...lines, edge] : lines;
}

/** A label needs an odd number of lines to stand in the middle of, hence the half lines. */
function slices(pitch: number): Slice[] {
  if (pitch === 1) return ['label'];
  const faces = Array<Slice>(Math.floor(pitch / 2) - 1).fill('face');
  const body: Slice[] = [...faces, 'label', ...faces];
  return pitch % 2 === 0 ? ['gap', ...body] : ['▄', ...body, '▀'];
}
