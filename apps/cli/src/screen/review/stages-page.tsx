import { GRADES, type Review } from '@kibitz/engine';
import { describeUnsure, formatCount, type Habit } from '@kibitz/play';
import { Box, Text } from 'ink';
import { accuracyLine, stageLines } from '../../review/report.ts';
import type { Page, Screen } from '../page.ts';
import { Blank, Heading } from '../parts/field.tsx';
import { Frame, hints } from '../parts/frame.tsx';

/** The rows that are not stages. */
const OTHER_ROWS = 12;

/** A review's accuracy, stage by stage. */
export function stagesPage(screen: Screen, review: Review, habit: Habit | undefined): Page {
  const counts = GRADES.map((grade) => `${grade} ${formatCount(review.counts[grade])}`);
  return {
    press: (key) => (key === 'x' ? screen.quit() : screen.back()),
    view(area) {
      const stages = review.stages.slice(-Math.max(area.height - OTHER_ROWS, 1));
      return (
        <Frame area={area} keys={hints('Esc back')}>
          <Box flexDirection="column">
            <Heading>{accuracyLine(review)}</Heading>
            <Text>{counts.join(' · ')}</Text>
            {habit && <Text>{`${habit.advice}\n${habit.evidence}`}</Text>}
            <Text dimColor>{describeUnsure(review)}</Text>
            <Blank />
            <Text>{stageLines(stages).join('\n')}</Text>
          </Box>
        </Frame>
      );
    },
  };
}
