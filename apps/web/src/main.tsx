import { keepOfflineLater, start } from './app/start.ts';
import './styles/theme.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/layout.css';
import { createRoot } from 'react-dom/client';
import { App } from './app/app.tsx';
import { restoreAppearance } from './app/appearance.ts';

import { ServicesContext } from './app/services.ts';
import { watchInput } from './input/last-input.ts';
import { acceptPastesAndDrops } from './input/paste-and-drop.ts';
import { guardTaps } from './input/tap-guard.ts';

restoreAppearance();
watchInput();
guardTaps();
// No top-level await: the lazy chunks import from this one, and must not wait on it.
void start().then((services) => {
  createRoot(document.getElementById('root') as HTMLElement).render(
    <ServicesContext value={services}>
      <App />
    </ServicesContext>,
  );
  acceptPastesAndDrops((input) => services.view.open({ name: 'import', input }));
  if (import.meta.env.PROD) void keepOfflineLater(services);
});
