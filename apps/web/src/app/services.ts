import type { Referee } from '@kibitz/engine';
import type { Controller, Solver, Store } from '@kibitz/play';
import { createContext, use } from 'react';
import type { View } from './view.ts';

export interface Services {
  readonly engine: Referee;
  readonly controller: Controller;
  readonly solver: Solver;
  readonly store: Store;
  readonly view: View;
}

export const ServicesContext = createContext<Services | undefined>(undefined);

export function useServices(): Services {
  const services = use(ServicesContext);
  if (!services) throw new Error('useServices needs a ServicesContext above it');
  return services;
}
