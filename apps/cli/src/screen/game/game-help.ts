import type { Help } from '../menus/help.tsx';

export const GAME_HELP: Help = {
  title: 'How to play',
  columns: [
    [
      ['←↑↓→ wasd', 'slide the tiles'],
      ['u  r', 'undo, redo'],
      ['p', 'place a tile: p 3 64'],
      ['c', 'carry on after a win'],
      ['n', 'new game'],
      ['g', 'your games'],
      ['t', 'practice, and the daily deal'],
      ['b', 'the way to your first 2048'],
      ['y', 'your progress'],
      ['o', 'options'],
      ['x', 'save and leave'],
    ],
    [
      ['h', 'hint: all moves compared'],
      ['f', 'your chance, or the AI’s'],
      ['i', 'the AI plays ten moves'],
      ['Space', 'autoplay on or off'],
      ['+  -', 'autoplay faster, slower'],
      ['l', 'AI level'],
      ['v', 'review this game'],
      ['m', 'show me the coach’s point'],
      ['e', 'advise on a game elsewhere'],
      ['Esc', 'stop the AI'],
      ['Paste', 'open a board or a game'],
    ],
  ],
  notes: [
    'A move slides every tile, and two equal tiles that meet become their sum.',
    'Then a new tile appears, as [2] or [4]. With no move left, you lose.',
    '',
    'A hint gives the chance to build the tile named after each move, and the',
    'risk that the very next tile ends the game. Undo, hints, warnings, the AI',
    'and placed tiles mark a game assisted, and its best score is kept apart.',
  ],
};
