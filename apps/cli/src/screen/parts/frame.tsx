import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { Area } from '../terminal/display.ts';
import { ACCENT } from '../theme.ts';
import { Paragraph } from './paragraph.tsx';

/** A key, and what it does. */
export type KeyHint = readonly [string, string];

export interface Status {
  readonly text: string;
  readonly colour?: string | undefined;
}

interface FrameProps {
  readonly area: Area;
  readonly status?: Status | undefined;
  /** Most wanted first: those that do not fit are left out. */
  readonly keys: readonly KeyHint[];
  readonly children: ReactNode;
}

/** Two lines of status and one of keys. */
export const FOOTER_HEIGHT = 3;

export function aboveFooter(area: Area): Area {
  return { ...area, height: area.height - FOOTER_HEIGHT };
}

export function Frame({ area, status, keys, children }: FrameProps): ReactNode {
  return (
    <Box {...area} flexDirection="column" alignItems="center">
      <Box
        flexGrow={1}
        flexBasis={0}
        flexDirection="column"
        alignItems="center"
        justifyContent="center"
        overflowY="hidden"
      >
        {children}
      </Box>
      <Box minHeight={FOOTER_HEIGHT - 1} flexShrink={0}>
        {status && (
          <Paragraph width={area.width} color={status.colour}>
            {status.text}
          </Paragraph>
        )}
      </Box>
      <KeyBar keys={keys} width={area.width} />
    </Box>
  );
}

function KeyBar({ keys, width }: { keys: readonly KeyHint[]; width: number }): ReactNode {
  let used = -2;
  const shown = keys.filter(([key, action]) => {
    used += key.length + action.length + 3;
    return used <= width;
  });
  return (
    <Box columnGap={2} flexShrink={0}>
      {shown.map(([key, action]) => (
        <Text key={key}>
          <Text color={ACCENT}>{key}</Text> <Text dimColor>{action}</Text>
        </Text>
      ))}
    </Box>
  );
}

export function problem(text: string | undefined): Status | undefined {
  return text === undefined ? undefined : { text, colour: 'yellow' };
}

/** From texts like `h hint`, whose first word is the key. */
export function hints(...texts: readonly string[]): KeyHint[] {
  return texts.map((text) => [text.split(' ')[0], text.slice(text.indexOf(' ') + 1)]);
}
