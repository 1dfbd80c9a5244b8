import type { ReactNode } from 'react';
import type { Dialog } from '../app/view.ts';
import { AdviceRulesDialog } from './advice-rules-dialog.tsx';
import { BackupDialog } from './backup-dialog.tsx';
import { DailyDialog } from './daily-dialog.tsx';
import { DeletedDialog } from './deleted-dialog.tsx';
import { GamesDialog } from './games-dialog.tsx';
import { HelpDialog } from './help-dialog.tsx';
import { ImportDialog } from './import-dialog.tsx';
import { MenuDialog } from './menu-dialog.tsx';
import { NewGameDialog } from './new-game-dialog.tsx';
import { ShareDialog } from './share-dialog.tsx';
import { ShowMeDialog } from './show-me-dialog.tsx';
import './dialogs.css';

export default function Dialogs({ dialog }: { readonly dialog: Dialog }): ReactNode {
  switch (dialog.name) {
    case 'menu':
      return <MenuDialog />;
    case 'new-game':
      return <NewGameDialog />;
    case 'advice-rules':
      return <AdviceRulesDialog />;
    case 'games':
      return <GamesDialog />;
    case 'deleted':
      return <DeletedDialog />;
    case 'daily':
      return <DailyDialog />;
    case 'help':
      return <HelpDialog />;
    case 'share':
      return <ShareDialog game={dialog.game} position={dialog.position ?? dialog.game} />;
    case 'show-me':
      return <ShowMeDialog lesson={dialog.lesson} />;
    case 'import':
      return <ImportDialog given={dialog} />;
    case 'backup':
      return <BackupDialog input={dialog.input} />;
  }
}
