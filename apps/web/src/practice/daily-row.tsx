import { dailyRow, readDaily } from '@kibitz/play';
import { CalendarDays } from 'lucide-react';
import type { ReactNode } from 'react';
import { useServices } from '../app/services.ts';
import { useReading } from '../progress/use-reading.ts';
import { PracticeRow } from './practice-row.tsx';

export function DailyRow(): ReactNode {
  const { view } = useServices();
  return (
    <PracticeRow
      icon={CalendarDays}
      {...dailyRow(useReading(readDaily))}
      onClick={() => view.open({ name: 'daily' })}
    />
  );
}
