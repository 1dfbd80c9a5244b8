import { type Drill, type DrillChoice, type Practice, startDrill } from '@kibitz/play';
import { useState } from 'react';
import { useServices } from '../app/services.ts';
import type { View } from '../app/view.ts';
import { usePractice } from './use-practice.ts';

const drills = new Map<number, Drill>();

/** A drill lasts as long as its layer, so that a look at a puzzle's game does not end the round. */
export function useDrill(layerKey: number, choice: DrillChoice): Drill {
  const { view } = useServices();
  const practice = usePractice();
  return useState(() => drills.get(layerKey) ?? start(view, practice, layerKey, choice))[0];
}

function start(view: View, practice: Practice, layerKey: number, choice: DrillChoice): Drill {
  const drill = startDrill(practice, choice);
  drills.set(layerKey, drill);
  const unsubscribe = view.subscribe(() => {
    if (view.getState().layers.some(({ key }) => key === layerKey)) return;
    unsubscribe();
    drill.close();
    drills.delete(layerKey);
  });
  return drill;
}
