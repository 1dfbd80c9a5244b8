import type { App } from '../app.ts';
import type { Page } from '../page.ts';
import { listPage } from './list-page.tsx';

export function practicePage(app: App): Page {
  return listPage(app.screen, { title: 'Practice', rows: () => [] });
}
