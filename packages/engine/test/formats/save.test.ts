import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  annotateSave,
  createEngine,
  readSave,
  writeBoardCode,
  writeGame,
  writeGameUpdate,
  writeSaveUpdate,
} from '../../src/index.ts';
import { actions, allViews, expectError, gameOptions, playTo, view } from '../game/helpers.ts';

const engine = await createEngine();
const script = fc.array(actions, { maxLength: 12 });

test('a version 1 save opens, with everything in it', () => {
  const game = engine.readGame(readFileSync(new URL('../fixtures/save-1.kibitz', import.meta.url)));
  expect({ ...view(game), board: writeBoardCode(game.board) }).toMatchInlineSnapshot(`
    {
      "assisted": true,
      "board": "52511/33020/91000/01000",
      "canRedo": true,
      "canUndo": true,
      "goal": null,
      "lastStep": {
        "direction": "up",
        "gained": 40,
        "kind": "move",
        "tile": {
          "index": 16,
          "value": 2,
        },
      },
      "moveCount": 33,
      "score": 240,
      "settings": {
        "fourRate": 0.25,
        "goal": 512,
        "rules": "1024",
        "seed": 1099511627783,
        "size": {
          "cols": 5,
          "rows": 4,
        },
        "spawner": "hard",
      },
      "status": "playing",
    }
  `);
});

test('a game reads back as it was written', () => {
  const check = (options, steps) => {
    const game = steps.reduce((current, action) => action(current), engine.newGame(options));
    expect(allViews(engine.readGame(writeGame(game)))).toEqual(allViews(game));
  };
  fc.assert(fc.property(gameOptions, script, check), { seed: 3, numRuns: 50 });
});

test('appended updates read as the latest game, also across reopening', () => {
  const check = (options, sittings) => {
    let game = engine.newGame(options);
    let text = writeGame(game);
    for (const [steps, reopen] of sittings) {
      const next = steps.reduce((current, action) => action(current), game);
      text += writeGameUpdate(game, next);
      const read = engine.readGame(text);
      expect(writeGame(read)).toBe(writeGame(next));
      game = reopen ? read : next;
    }
  };
  const sittings = fc.array(fc.tuple(fc.array(actions, { maxLength: 4 }), fc.boolean()));
  fc.assert(fc.property(gameOptions, sittings, check), { seed: 4, numRuns: 50 });
});

test('an update is as short late in a game as early, and empty when nothing changed', () => {
  const late = playTo(engine.newGame({ size: 8, seed: 1 }), 5000);
  expect(writeGameUpdate(late, playTo(late, 5001)).length).toBeLessThanOrEqual(11);
  expect(writeGameUpdate(late, late.undo()).length).toBeLessThanOrEqual(11);
  expect(writeGameUpdate(late, late)).toBe('');
});

test('an undone move made again is an update, and drops the moves after it', () => {
  const saved = playTo(engine.newGame({ seed: 1 }), 9)
    .undo()
    .undo();
  const again = saved.move(saved.redo().lastStep.direction);
  const read = engine.readGame(writeGame(saved) + writeGameUpdate(saved, again));
  expect(read).toMatchObject({ moveCount: 8, canRedo: false });
});

test('there is no update to another game, or back to an older value', () => {
  const game = engine.newGame({ seed: 1 });
  expect(writeGameUpdate(game, engine.newGame({ seed: 1 }))).toBeUndefined();
  expect(writeGameUpdate(playTo(game, 3), game)).toBeUndefined();
  expect(writeGameUpdate(game.markAssisted(), game)).toBeUndefined();
});

test('a save that has lost its beginning is never taken for its first board', () => {
  const text = writeGame(engine.newGame({ seed: 1 }).move('left').move('down'));
  const spoilt = [`My game:\n${text}`, text.replaceAll('\n', ' ')];
  for (let cut = 1; cut <= text.indexOf(']]}'); cut++) spoilt.push(text.slice(cut));
  for (const rest of spoilt) {
    expect(() => engine.readGame(rest)).toThrow('its first line must be "kibitz 1"');
  }
});

describe('a save with three updates', () => {
  const games = [playTo(engine.newGame({ seed: 9 }), 60)];
  const base = writeGame(games[0]);
  let text = base;
  for (const moves of [61, 62, 63]) {
    games.push(playTo(games.at(-1), moves));
    text += writeGameUpdate(games.at(-2), games.at(-1));
  }

  test('loses only the move whose write was torn, and can be appended to', () => {
    for (let end = text.lastIndexOf('\n'); end < text.length; end++) {
      for (const torn of [text.slice(0, end), text.slice(0, end).padEnd(text.length, '\0')]) {
        const game = engine.readGame(new TextEncoder().encode(torn));
        expect(view(game)).toEqual(view(games[2]));
        const next = playTo(game, 65);
        expect(view(engine.readGame(torn + writeGameUpdate(game, next)))).toEqual(view(next));
      }
    }
  });

  test('is read past 10,000 torn lines, and refused at the next', () => {
    const torn = text + '\nu1'.repeat(10_000);
    expect(view(engine.readGame(torn))).toEqual(view(games[3]));
    const endless = torn + '\nu'.repeat(1_000_000);
    expectError(() => engine.readGame(endless), 'unreadable', /line 10011, over 10000 lines/);
  });

  test('is reported when cut inside the part that was written whole', () => {
    for (let end = 'kibitz 1'.length; end < base.trimEnd().length; end++) {
      expectError(() => engine.readGame(base.slice(0, end)), 'unreadable', /damaged/);
    }
  });

  test('is reported when any character before the last line changes', () => {
    for (let at = 'kibitz 1\n'.length; at < text.lastIndexOf('\n'); at++) {
      const changed = text.slice(0, at) + (text[at] === '1' ? '2' : '1') + text.slice(at + 1);
      expectError(() => engine.readGame(changed), 'unreadable', /damaged: (line \d|it is cut)/);
    }
  });

  test('is reported when a line is lost or repeated, or text follows it', () => {
    const lines = text.split('\n').filter(Boolean);
    for (const at of [2, 3, lines.length - 2]) {
      for (const changed of [lines.toSpliced(at, 1), lines.toSpliced(at, 0, lines[at])]) {
        expectError(() => engine.readGame(changed.join('\n')), 'unreadable', /damaged: line \d/);
      }
    }
    expectError(() => engine.readGame(`${text}\nhello`), 'unreadable', /line 11/);
  });

  test('is told from one of a newer version', () => {
    expectError(() => engine.readGame('kibitz 3\nanything'), 'newer-version', /version 3/);
  });

  test('is salvaged up to any damage, with its notes', () => {
    const noted = annotateSave(text, { by: 'me' });
    const lines = noted.split('\n');
    const moveCounts = [3, 4, 5, 7, 8, 9].map((at) => {
      const { salvaged } = readSave(lines.with(at, `?${lines[at]}`).join('\n')).damage;
      expect(readSave(salvaged)).toMatchObject({ notes: [{ by: 'me' }], damage: undefined });
      return engine.readGame(salvaged).moveCount;
    });
    expect(moveCounts).toEqual([24, 48, 60, 60, 61, 62]);
    expectError(() => readSave(lines.with(2, '?').join('\n')), 'unreadable', /line 3/);
  });
});

describe('a save with notes', () => {
  const start = engine.newGame({ seed: 9 });
  const first = annotateSave(writeGame(start), { by: 'Jörg' });

  const game = playTo(start, 5);

  test('reads as its game, and loses only a note that is torn', () => {
    const note = writeSaveUpdate(start, start, { lost: [true, '"}'] });
    for (let end = 0; end < note.length; end++) {
      const text = first + note.slice(0, end) + writeSaveUpdate(start, game, { at: 1 });
      expect(view(engine.readGame(text))).toEqual(view(game));
      expect(readSave(text).notes).toEqual([{ by: 'Jörg' }, { at: 1 }]);
    }
  });

  test('is reported when a note changes, and salvaged with every step and every other note', () => {
    const text = first + writeSaveUpdate(start, game, { at: 1 });
    for (let at = first.lastIndexOf('#'); at < first.length; at++) {
      const changed = text.slice(0, at) + (text[at] === '1' ? '2' : '1') + text.slice(at + 1);
      expectError(() => engine.readGame(changed), 'unreadable', /line 5, a note, does not match/);
      const { salvaged } = readSave(changed).damage;
      expect(view(engine.readGame(salvaged))).toEqual(view(game));
      expect(readSave(salvaged).notes).toEqual([{ at: 1 }]);
    }
  });

  test('never takes a last line with a changed or lost character for a torn one', () => {
    const texts = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].flatMap((moves) => [
      first + writeSaveUpdate(start, playTo(start, moves)),
      annotateSave(first, { at: moves }),
    ]);
    for (const text of texts) {
      for (let at = text.lastIndexOf('\n') + 1; at < text.length; at++) {
        for (const other of ['', '1', 'd', ' ', '"', '?']) {
          const changed = text.slice(0, at) + other + text.slice(at + 1);
          if (text.startsWith(changed.trimEnd())) continue;
          expect(() => engine.readGame(changed), changed).toThrow(/damaged/);
        }
      }
    }
  });

  test('can be followed by any state of its game, whose history then begins with its own', () => {
    const check = (...scripts) => {
      let [saved, text] = [start, first];
      for (const steps of scripts) {
        const game = steps.reduce((current, action) => action(current), start);
        const next = text + writeSaveUpdate(saved, game);
        expect(writeGame(engine.readGame(next))).toBe(writeGame(game));
        expect(readSave(next).history().startsWith(readSave(text).history())).toBe(true);
        [saved, text] = [game, next];
      }
    };
    fc.assert(fc.property(script, script, script, check), { seed: 5, numRuns: 50 });
  });

  test('has one history however its moves were written, and another once it parts', () => {
    const historyOf = (game) => readSave(first + writeSaveUpdate(start, game)).history();
    const game = playTo(start, 30);
    expect(historyOf(game.undo())).toBe(readSave(writeGame(game)).history());
    expect(historyOf(game.undo().place(0, 64)).startsWith(historyOf(game))).toBe(false);
  });
});
