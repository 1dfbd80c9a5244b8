import { dailyRow } from '@kibitz/play';
import { CalendarDays } from 'lucide-react';
import type { ReactNode } from 'react';
import { useServices } from '../app/services.ts';
import { useDaily } from '../progress/use-daily.ts';
import { PracticeRow } from './practice-row.tsx';

export function DailyRow(): ReactNode {
  const { view } = useServices();
  return (
    <PracticeRow
      icon={CalendarDays}
      {...dailyRow(useDaily())}
      onClick={() => view.open({ name: 'daily' })}
    />
  );
}
