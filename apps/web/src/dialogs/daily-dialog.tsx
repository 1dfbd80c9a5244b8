import {
  commonText,
  dailyAction,
  describeDaily,
  describeDailyRules,
  describeStreak,
  dialogText,
  playDaily,
  readDaily,
  sharedDeal,
  shareLine,
} from '@kibitz/play';
import { Check } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useServices } from '../app/services.ts';
import { useReading } from '../progress/use-reading.ts';
import { Button } from '../ui/button.tsx';
import { CopyField } from '../ui/copy.tsx';
import { Sheet } from './sheet.tsx';
import './daily.css';

export function DailyDialog(): ReactNode {
  const { controller, view } = useServices();
  const daily = useReading(readDaily);
  const [isDealing, setDealing] = useState(false);
  if (!daily) return null;

  function play(): void {
    setDealing(true);
    void playDaily(controller).then(view.showGame);
  }

  const date = sharedDeal(daily)?.notes.daily?.date;
  return (
    <Sheet
      title={commonText.dailyDeal()}
      footer={
        <div className="actions grow">
          <Button look="primary" label={dailyAction(daily)} disabled={isDealing} onClick={play} />
        </div>
      }
    >
      {date && (
        <CopyField
          title={dialogText.yourResult()}
          note={shareLine(daily) ?? ''}
          label={dialogText.copyResult()}
          text={`${shareLine(daily)} ${location.origin}${location.pathname}#daily=${date}`}
        />
      )}
      <p>
        <strong>{dialogText.today({ date: daily.today.date })}</strong>
        <br />
        {describeDaily(daily)}
      </p>
      <div className="stack tight">
        <strong>{describeStreak(daily.streak)}</strong>
        <ul className="week" aria-label={dialogText.week()}>
          {daily.week.map(({ weekday, earned }) => (
            <li key={weekday} data-earned={earned}>
              {weekday} {earned && <Check size={18} role="img" aria-label={dialogText.played()} />}
            </li>
          ))}
        </ul>
      </div>
      <p className="muted">{describeDailyRules()}</p>
    </Sheet>
  );
}
