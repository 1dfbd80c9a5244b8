import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from './shell.ts';

/** Makes a stranger's project, outside the workspace, and installs packages in it with npm. */
export function newProject(folder: string, packages: readonly string[]): string {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  run(folder, ['npm', 'install', '--prefer-offline', ...packages]);
  return folder;
}

export function installedProgram(project: string, name: string): string {
  return join(project, 'node_modules', '.bin', name);
}
