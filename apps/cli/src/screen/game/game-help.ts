import type { Help } from '../menus/help.tsx';

export const GAME_HELP: Help = {
  title: 'How to play',
  columns: [
    [
      ['←↑↓→ wasd', 'slide the tiles'],
      ['u  r', 'undo, redo'],
      ['p', 'place a tile: p 3 64'],
      ['c', 'carry on after a win'],
      ['!', 'play a held move anyway'],
      ['n', 'new game'],
      ['g', 'your games'],
      ['t', 'practice, daily deal'],
      ['b', 'your first 2048'],
      ['y', 'your progress'],
      ['o', 'options'],
      ['x', 'save and leave'],
    ],
    [
      ['h', 'hint: all moves compared'],
      ['f', 'your chance, or the AI’s'],
      ['z', 'explore from here'],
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
    'Equal tiles that meet become their sum, and then a [2] or [4] appears.',
    'With no move left, you lose. Undo, hints, warnings, the AI and placed',
    'tiles count as help, and a game with help has a best score of its own.',
  ],
};
