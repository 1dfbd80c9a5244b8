import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { ACCENT } from '../theme.ts';

interface FieldProps {
  readonly label: string;
  readonly value: string;
  readonly colour?: string | undefined;
}

/** A line of a panel: a name on the left, and its value on the right. */
export function Field({ label, value, colour }: FieldProps): ReactNode {
  return (
    <Box justifyContent="space-between" height={1}>
      <Text dimColor wrap="truncate">
        {label}
      </Text>
      <Box flexShrink={0}>
        <Text bold color={colour}>
          {value}
        </Text>
      </Box>
    </Box>
  );
}

/** A path that is too long loses its start, and keeps the file's name. */
export function Heading({
  children,
  isPath,
}: {
  readonly children: string;
  readonly isPath?: boolean;
}): ReactNode {
  return (
    <Text bold color={ACCENT} wrap={isPath ? 'truncate-start' : 'truncate'}>
      {children}
    </Text>
  );
}

export function Blank(): ReactNode {
  return <Box height={1} flexShrink={0} />;
}
