import { shellText } from '@kibitz/play';
import { Menu, Plus } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { useServices } from '../app/services.ts';
import { useKeys } from '../input/keys.ts';
import { Button } from '../ui/button.tsx';

export const PlayHeader = memo(function PlayHeader(): ReactNode {
  const { view } = useServices();
  const chooseGame = (): void => view.open({ name: 'new-game' });
  useKeys({ n: chooseGame });
  return (
    <header className="header">
      <h1>
        <img src={`${import.meta.env.BASE_URL}icon.svg`} alt="" />
        Kibitz
      </h1>
      <Button icon={Plus} label={shellText.newGame()} shortcut="N" onClick={chooseGame} />
      <Button
        look="icon"
        icon={Menu}
        label={shellText.menu()}
        onClick={() => view.open({ name: 'menu' })}
      />
    </header>
  );
});
