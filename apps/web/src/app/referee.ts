import { createLightReferee } from '@kibitz/engine/light-referee';
import { createObservable } from '@kibitz/play';

// This thread only referees, and with random tiles that takes no search. So a game with random tiles
// is the one screen that shows before `completeReferee` has resolved.
const light = createLightReferee();

export const referee = light.referee;
export const completion = createObservable({ isComplete: false });

export async function completeReferee(): Promise<void> {
  await light.complete();
  completion.update({ isComplete: true });
}
