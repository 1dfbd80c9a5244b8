// What may import what. Imports of types count too.
import { dirname } from 'node:path/posix';

/** Each package's source, and what it may import from outside itself. */
const PACKAGES = {
  'packages/core-as/assembly': { workspace: [], npm: false, node: false },
  'packages/engine/src': { workspace: [], npm: false, node: false },
  'packages/play/src': { workspace: ['engine'], npm: true, node: false },
  'apps/cli/src': { workspace: ['engine', 'play'], npm: true, node: true },
  'apps/web/src': { workspace: ['engine', 'play'], npm: true, node: false },
};

/**
 * The folders of a package, lowest first. Each imports only itself and those of earlier rows, so
 * never one of its own row. Anything that a row does not name is refused, but for `index.ts`.
 */
const FOLDER_ORDER = {
  'packages/engine/src': [
    ['board'],
    ['core'],
    ['data'],
    ['game'],
    ['formats', 'search'],
    ['evaluators'],
    ['coach'],
    ['engine-api'],
    ['referee'],
    ['light-referee'],
    ['engine'],
    ['edition.generated', 'packaged.generated'],
    ['slim'],
    ['packaged'],
  ],
  'packages/play/src': [
    ['catalogue'],
    ['model'],
    ['store'],
    ['solver', 'words'],
    ['library'],
    ['review'],
    ['controller'],
    ['practice', 'daily'],
    ['progress', 'backup'],
    ['opening'],
    ['views'],
  ],
};

const VIEW_LIBRARIES = '/node_modules/(ink|react|react-dom|@types/react)/';

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

function packageRules([source, { workspace, npm, node }]) {
  const from = { path: `^${source}/` };
  const own = `^${dirname(source)}/`;
  const allowed = [own, ...workspace.map((name) => `^packages/${name}/`)];
  return [
    forbid('package-out-of-order', from, { path: '^(packages|apps|tools)/', pathNot: allowed }),
    forbid('package-not-by-name', from, { dependencyTypes: ['local'], pathNot: own }),
    ...(npm ? [] : [forbid('no-dependencies', from, { path: 'node_modules/' })]),
    ...(node ? [] : [forbid('no-node', from, { dependencyTypes: ['core'] })]),
  ];
}

function folderRules([source, rows]) {
  const pathOf = (name) => `^${source}/${name}(/|\\.ts$)`;
  const inside = `^${source}/`;
  const listed = [...rows.flat(), 'index'].map(pathOf);
  return [
    forbid('folder-not-listed', { path: inside, pathNot: listed }, {}),
    ...rows.flatMap((row, place) =>
      row.map((name) => {
        const pathNot = [name, ...rows.slice(0, place).flat()].map(pathOf);
        return forbid('folder-out-of-order', { path: pathOf(name) }, { path: inside, pathNot });
      }),
    ),
  ];
}

export default {
  forbidden: [
    forbid('circle', {}, { circular: true }),
    // Lint runs before any build, which makes the engine's entry and its generated files.
    forbid(
      'unresolved',
      {},
      {
        couldNotResolve: true,
        pathNot: ['^@kibitz/engine', '\\.generated\\.ts$', '^virtual:', '\\.ftl\\?url$'],
      },
    ),
    ...Object.entries(PACKAGES).flatMap(packageRules),
    ...Object.entries(FOLDER_ORDER).flatMap(folderRules),
    forbid('play-holds-no-view', { path: '^packages/play/' }, { path: VIEW_LIBRARIES }),
    // Ink is slow to load.
    forbid('ink-outside-screen', { path: '^apps/cli/src/(?!screen/)' }, { path: VIEW_LIBRARIES }),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules|/dist/' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
