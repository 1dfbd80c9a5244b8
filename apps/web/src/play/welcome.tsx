import { dailyDeal } from '@kibitz/engine';
import { commonText, dayAt, shellText } from '@kibitz/play';
import type { ReactNode } from 'react';
import { useServices } from '../app/services.ts';
/** A first visit has nothing stored, so its two offers need no reading and no more of the page. */
export function Welcome(): ReactNode {
  const { controller, view } = useServices();
  function playToday(): void {
    const daily = dayAt(Date.now());
    controller.newGame(dailyDeal(daily.date), { daily });
  }
  return (
    <p className="row welcome">
      <button type="button" className="link" onClick={() => view.show({ name: 'learn' })}>
        {shellText.learn()}
      </button>
      {!controller.getState().notes.daily && (
        <button type="button" className="link" onClick={playToday}>
          {commonText.dailyDeal()}
        </button>
      )}
    </p>
  );
}
