import { quote } from '@kibitz/play';
import { Command, CommanderError } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { DEFAULT_RULES } from './default-rules.ts';
import { flag, GOAL, oneOf, SECONDS, shared, TILE, wholeNumber } from './flags.ts';
import { UsageError } from './io/failure.ts';

// Each action imports its command only when it runs, which keeps every start quick.

const FILE = 'a game from Kibitz, 2048verse, 2048next or andstatus; - is standard input';

function examples(...rows: readonly (readonly [command: string, purpose: string])[]): string {
  const width = Math.max(...rows.map(([command]) => command.length));
  const lines = rows.map(([command, purpose]) => `  ${command.padEnd(width)}  ${purpose}`);
  return ['', 'Examples:', ...lines].join('\n');
}

function addAiFlags(command: Command, defaultFourRate: string): Command {
  return command
    .addOption(shared.level())
    .addOption(shared.evaluator())
    .addOption(shared.backend())
    .addOption(shared.fourRate(defaultFourRate))
    .addOption(shared.exponents())
    .addOption(shared.json());
}

function addHintFlags(command: Command): Command {
  return addAiFlags(command, "the game's, or 0.1")
    .addOption(flag('--goal <tile>', "the tile that wins (default: the game's, or none)", GOAL))
    .addOption(shared.skill('none'))
    .addOption(flag('--max-nodes <count>', 'stop the search at so many positions', wholeNumber(1)))
    .addOption(flag('--time-limit <ms>', 'stop the search after so long', wholeNumber(1)));
}

function definePlay(program: Command): void {
  program
    .addOption(shared.rules(DEFAULT_RULES))
    .addOption(shared.size('ask'))
    .addOption(flag('--goal <tile>', "the tile that wins, or none (default: the rules')", GOAL))
    .addOption(shared.fourRate("the rules'"))
    .addOption(shared.spawner())
    .addOption(flag('--seed <number>', 'the same seed gives the same tiles', wholeNumber(0)))
    .option('--board <board>', 'play on from a board as text, or from a file')
    .addOption(shared.exponents())
    .addOption(shared.level())
    .addOption(shared.delay("the pause between the AI's moves (default: 1000)"))
    .addOption(shared.backend())
    .option('--new', 'start a new game; the saved one is kept')
    .option('--no-undo', 'switch undo off')
    .option('--plain', 'play line by line, as in a pipe; nothing is saved')
    .option('--grid', 'in plain mode, draw the board with box lines')
    .option('--no-clear', 'in plain mode, do not clear the screen')
    .addHelpText(
      'after',
      examples(
        ['kibitz', 'play, or resume the saved game'],
        ['kibitz --rules 2048 --size 5', 'a new game on 5×5'],
        ['kibitz --spawner evil', 'every new tile is the worst one'],
        ['echo wasd | kibitz --size 4 --seed 1', 'play from a script'],
        ['kibitz hint 0010/2000/4310/8652', 'the best move on a board'],
        ['kibitz review game.vrs', 'where a game went wrong'],
        ['kibitz selfplay --help', "a command's own flags and examples"],
      ),
    )
    .action(async (flags) => (await import('./commands/play.ts')).play(flags));
}

function defineHint(program: Command): void {
  const command = program
    .command('hint')
    .description('value every legal move')
    .argument('<board>', 'a board as text, or a file; - is standard input');
  addHintFlags(command)
    .addHelpText(
      'after',
      examples(
        ['kibitz hint "2 2 . ./. . 4 ./. . . ./8 . . ."', 'rows of face values'],
        ['kibitz hint EDC1BA9187611110 --level max', 'a board code'],
        ['kibitz hint game.kibitz --goal 2048', 'play for a tile'],
        ['kibitz hint - --json < board.txt', 'for a script'],
      ),
    )
    .action(async (board, flags) => (await import('./commands/hint.ts')).hint(board, flags));
}

function defineEngine(program: Command): void {
  const command = program
    .command('engine')
    .description('answer requests from a program, a JSON line for a line');
  addHintFlags(command)
    .addHelpText(
      'after',
      [
        '',
        'A line holds a board, or one of these, with an "id" and options if you like:',
        '  {"op": "hint", "board": [[2, 2], [0, 4]], "level": "fast"}',
        '  {"op": "grade", "board": [[2, 2], [0, 4]], "played": "left"}',
        '  {"op": "slide", "board": [[2, 2], [0, 4]], "direction": "left"}',
        '  {"op": "reset", "count": 2, "size": 4, "seed": 1}',
        '  {"op": "step", "actions": [0, 3]}',
        '  {"op": "afterstates"}',
        examples(
          ['kibitz engine --level fast < boards.txt', 'a hint for each line'],
          ['kibitz engine --level max --time-limit 50', 'flags set the defaults'],
        ),
      ].join('\n'),
    )
    .action(async (flags) => (await import('./commands/engine.ts')).serveEngine(flags));
}

function defineSelfplay(program: Command): void {
  const command = program
    .command('selfplay')
    .description('let the AI, or your bot, play whole games')
    .addOption(flag('--games <count>', 'how many games', wholeNumber(1)).default(10))
    .addOption(flag('--seed <first>', "the first game's seed", wholeNumber(0)).default(1))
    .addOption(shared.threads('one a core'))
    .addOption(shared.size('4'))
    .addOption(shared.rules('2048'))
    .addOption(shared.spawner())
    .addOption(flag('--max-moves <count>', 'stop each game after so many moves', wholeNumber(1)))
    .addOption(flag('--until <tile>', 'play for this tile, and stop there', TILE))
    .option('--board <board>', 'start each game from a board as text, or from a file')
    .option('--save <folder>', 'keep each game, as seed-N.kibitz')
    .option('--positions <file>', "write each board with its moves' values, as JSON lines")
    .option(
      '--bot <command>',
      "play another program's moves; each thread runs a copy, and the default is one",
    )
    .addOption(
      flag('--bot-timeout <seconds>', 'the longest wait for its move', SECONDS).default(10),
    );
  addAiFlags(command, "the rules'")
    .addHelpText(
      'after',
      examples(
        ['kibitz selfplay --level fast --games 100', 'seeds 1 to 100'],
        ['kibitz selfplay --seed 101 --games 100', 'seeds 101 to 200, elsewhere'],
        ['kibitz selfplay --rules 1024 --until 1024', 'how often it wins'],
        ['kibitz selfplay --size 8 --max-moves 5000', 'a big board needs a limit'],
        ['kibitz selfplay --positions labels.jsonl', 'positions to learn from'],
        ['kibitz selfplay --bot "python3 bot.py"', 'your bot, on the same seeds'],
      ),
    )
    .action(async (flags) => (await import('./commands/selfplay.ts')).selfplay(flags));
}

function defineReview(program: Command): void {
  const command = program
    .command('review')
    .description('grade every move of one or more recorded games')
    .argument('<files...>', FILE)
    .addOption(shared.threads('one a core, up to 4'));
  addAiFlags(command, "the game's")
    .addOption(shared.skill('judged from the game'))
    .addHelpText(
      'after',
      examples(
        ['kibitz review game.vrs', 'accuracy, a chart and turning points'],
        ['kibitz review game.vrs --level strong', 'recheck doubtful moves more deeply'],
        ['kibitz review *.vrs', 'several games, one after another'],
        ['kibitz review - --json < game.kibitz', 'a grade for every move'],
      ),
    )
    .action(async (files, flags) => (await import('./commands/review.ts')).review(files, flags));
}

function defineReplay(program: Command): void {
  program
    .command('replay')
    .description('step through a recorded game')
    .argument('<file>', FILE)
    .addOption(shared.level())
    .addOption(shared.delay('the pause between moves while playing'))
    .addOption(shared.backend())
    .addOption(shared.exponents())
    .option('--plain', 'print every position, as in a pipe')
    .option('--grid', 'with --plain, draw the boards with box lines')
    .addHelpText(
      'after',
      examples(
        ['kibitz replay game.vrs', 'step, play, and jump to mistakes'],
        ['kibitz replay game.vrs | less', 'read every position'],
      ),
    )
    .action(async (file, flags) => (await import('./commands/replay.ts')).replay(file, flags));
}

function definePractice(program: Command): void {
  program
    .command('practice')
    .description('puzzles from your mistakes, first steps and endgames')
    .option('--board <board>', 'play an endgame from a board as text, or from a file')
    .addOption(shared.exponents())
    .addOption(shared.fourRate("the game's, or 0.1"))
    .addOption(shared.backend())
    .addHelpText(
      'after',
      examples(
        ['kibitz practice', 'choose what to practise'],
        ['kibitz practice --board EDC1BA9187611110', 'have each move scored from here'],
      ),
    )
    .action(async (flags) => (await import('./commands/practice.ts')).practice(flags));
}

function defineConvert(program: Command): void {
  program
    .command('convert')
    .description('write a game in another format to standard output')
    .argument('<file>', FILE)
    .addOption(
      flag('--to <format>', 'kibitz or verse', oneOf(['kibitz', 'verse'])).makeOptionMandatory(),
    )
    .addOption(shared.exponents())
    .addHelpText(
      'after',
      examples(
        ['kibitz convert game.vrs --to kibitz > game.kibitz', 'from 2048verse'],
        ['kibitz convert game.kibitz --to verse > game.vrs', 'and back'],
      ),
    )
    .action(async (file, flags) => (await import('./commands/convert.ts')).convert(file, flags));
}

function defineStats(program: Command): void {
  program
    .command('stats')
    .description('your progress: scores, accuracy, tiles and mistakes')
    .option('--review', 'first review the games that await it')
    .addOption(shared.json())
    .addHelpText(
      'after',
      examples(
        ['kibitz stats', 'charts for each kind of game'],
        ['kibitz stats --json', 'every game, for a script'],
      ),
    )
    .action(async (flags) => (await import('./commands/stats.ts')).stats(flags));
}

function defineBackups(program: Command): void {
  program
    .command('backup')
    .description('write all saved games, scores and settings to one file')
    .argument('[file]', 'a new file, or the folder for one (default: this folder)')
    .addHelpText('after', examples(['kibitz backup', 'a file named by the date, here']))
    .action(async (file) => (await import('./commands/backup.ts')).backup(file));
  program
    .command('restore')
    .description('add what a backup holds; nothing is overwritten')
    .argument('<file>', 'a backup, from the terminal or the page')
    .addHelpText('after', examples(['kibitz restore backup.json', 'bring games from elsewhere']))
    .action(async (file) => (await import('./commands/backup.ts')).restore(file));
}

/** Refuses what would otherwise be ignored: a mistyped command, or a flag before a command. */
function refuseStrays(program: Command): void {
  program
    .allowExcessArguments()
    .hook('preSubcommand', (_, command) => {
      const stray = program.options.find(
        (option) => program.getOptionValueSource(option.attributeName()) === 'cli',
      );
      if (stray)
        throw new UsageError(`flags go after "${command.name()}", and ${stray.long} is before it`);
    })
    .hook('preAction', (_, command) => {
      if (command !== program || program.args.length === 0) return;
      const { expected } = oneOf(program.commands.map((known) => known.name()));
      throw new UsageError(`the command must be ${expected}, not ${quote(program.args[0])}`);
    });
}

/** A board may start with `-`, an empty cell. A space in front stops it reading as a flag. */
function shieldBoard(argument: string): string {
  return /^-[\s,;|]/.test(argument) ? ` ${argument}` : argument;
}

export async function runProgram(args: readonly string[]): Promise<void> {
  const program = new Command('kibitz')
    .description(`${manifest.description}.`)
    .version(manifest.version)
    .enablePositionalOptions()
    .configureOutput({ writeErr: () => {} })
    .exitOverride()
    .helpCommand(true);
  const definitions = [
    definePlay,
    defineHint,
    defineEngine,
    defineSelfplay,
    defineReview,
    defineReplay,
    definePractice,
    defineConvert,
    defineStats,
    defineBackups,
  ];
  for (const define of definitions) define(program);
  refuseStrays(program);

  try {
    await program.parseAsync(args.map(shieldBoard), { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return;
    const cause = error.code === 'commander.help' ? 'there is no such command' : error.message;
    throw new UsageError(`${cause.replace(/^error: |\.$/g, '')}; see --help`);
  }
}
