import { section } from '../section.ts';

/** The page's hints and the AI's controls. */
export const adviceText = /* @__PURE__ */ section('advice', {
  moves: 'Legal moves, best first',
  tapMove: 'Tap your move.',
  newTile: 'New tile',
  tapCell: 'Tap the cell where it appeared.',
  chooseCell: 'Tap the cell where it lands.',
  level: 'AI level',
  speed: 'Speed',
  weaker: 'The AI is weaker until then.',
  coachWaits: 'The coach waits for this data.',
  reviewWaits: 'Moves that need this data are graded once it arrives.',
  downloading: 'Downloading {$size} for the AI.',
  data: 'The AI’s data',
  needsUpdate: 'The AI’s data now needs the new version.',
  downloadFailed: 'The download failed ({$cause}); retrying.',
  downloadsOnce: 'Downloads {$size} once.',
  less: '{$label}: less',
  more: '{$label}: more',
});

/** Why a download failed, as a clause. */
export const downloadText = /* @__PURE__ */ section('download', {
  status: 'the server answered {$status}',
  offline: 'no connection',
  stalled: 'the server stopped answering',
  'other-file': 'the server sent something else',
  damaged: 'it arrived damaged',
});
