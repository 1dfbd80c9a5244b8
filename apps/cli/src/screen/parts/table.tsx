import type { Size } from '@kibitz/engine';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { colouredBoard } from '../board/coloured.ts';
import { boardArea, fitScale, type Scale } from '../board/geometry.ts';
import type { BoardPicture } from '../board/picture.ts';
import { ruledBoard } from '../board/ruled.ts';
import type { Area } from '../terminal/display.ts';
import { currentPalette } from '../theme.ts';
import { Canvas } from './canvas.tsx';

/** What is left of 80 columns beside a 12×12 board. */
const NARROWEST_PANEL = 16;
const WIDEST_PANEL = 28;
const GUTTER = 2;

interface TableProps {
  readonly room: Area;
  readonly picture: BoardPicture;
  readonly panel: (width: number) => ReactNode;
  /** The lines that the panel needs at its fullest, so that nothing jumps as it fills. */
  readonly panelHeight: number;
}

/** How large a board can be drawn beside a panel, if it can at all. */
export function tableScale(size: Size, room: Area): Scale | undefined {
  return fitScale(size, { ...room, width: room.width - GUTTER - NARROWEST_PANEL });
}

/** The board, as large as fits, with a panel beside it. */
export function Table({ room, picture, panel, panelHeight }: TableProps): ReactNode {
  const size = { rows: picture.board.length, cols: picture.board[0].length };
  const scale = tableScale(size, room);
  if (!scale) return <Text>This window is too small for the board. Make it larger.</Text>;

  const { width } = boardArea(size, scale);
  const palette = currentPalette();
  const lines = palette ? colouredBoard(picture, scale, palette) : ruledBoard(picture, scale);
  const spare = room.width - width;
  const gutter = spare > WIDEST_PANEL + 2 * GUTTER ? 2 * GUTTER : GUTTER;
  const panelWidth = Math.min(WIDEST_PANEL, spare - gutter);
  const height = Math.min(room.height, Math.max(lines.length, panelHeight));
  return (
    <Box
      columnGap={gutter}
      height={height}
      marginBottom={height < room.height ? 1 : 0}
      flexShrink={0}
    >
      <Canvas lines={lines} width={width} />
      <Box width={panelWidth} flexDirection="column" flexShrink={0} overflowY="hidden">
        <Box flexDirection="column" flexShrink={0}>
          {panel(panelWidth)}
        </Box>
      </Box>
    </Box>
  );
}
