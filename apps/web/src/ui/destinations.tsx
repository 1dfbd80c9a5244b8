import { ChartLine, History, Target, TrendingUp } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { useServices } from '../app/services.ts';
import { Button } from './button.tsx';

/** The main ways on from a game: in the menu, and beside the board where there is room. */
export const Destinations = memo(function Destinations(props: {
  readonly reviewable: boolean;
}): ReactNode {
  const { controller, view } = useServices();
  return (
    <>
      <Button
        icon={ChartLine}
        label="Review game"
        shortcut="V"
        disabled={!props.reviewable}
        onClick={() => view.show({ name: 'review', game: controller.getState().game })}
      />
      <Button
        icon={Target}
        label="Practice"
        shortcut="T"
        onClick={() => view.show({ name: 'practice' })}
      />
      <Button
        icon={TrendingUp}
        label="Progress"
        shortcut="Y"
        onClick={() => view.show({ name: 'progress' })}
      />
      <Button
        icon={History}
        label="Past games"
        shortcut="G"
        onClick={() => view.open({ name: 'games' })}
      />
    </>
  );
});
