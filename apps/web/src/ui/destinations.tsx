import { ChartLine, History, MessageSquare, Pencil } from 'lucide-react';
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
        icon={History}
        label="Past games"
        shortcut="G"
        onClick={() => view.open({ name: 'games' })}
      />
      <Button
        icon={Pencil}
        label="Edit board"
        shortcut="P"
        onClick={() => view.show({ name: 'editor', purpose: 'edit' })}
      />
      <Button
        icon={MessageSquare}
        label="Adviser"
        onClick={() => view.show({ name: 'editor', purpose: 'advise' })}
      />
    </>
  );
});
