/** Imports run down this list. Folders on one line do not import each other: `commands` joins them. */
const LAYERS = [['hosts'], ['commands'], ['campaign', 'import', 'world', 'rulesets'], ['engine'], ['dice']];

const layerRules = LAYERS.flatMap((layer, depth) =>
  layer.map((folder) => ({
    name: `${folder}-imports-downwards`,
    from: { path: `^main/${folder}/` },
    to: { path: '^main/', pathNot: `^main/(${[folder, ...LAYERS.slice(depth + 1).flat()].join('|')})/` },
  })),
);

const IMPURE = '^(main/(campaign|commands|hosts)|build)/';

const rules = [
  ...layerRules,
  {
    name: 'main-stays-out-of-the-renderer',
    from: { path: '^main/' },
    to: { pathNot: '^(main|shared)/|node_modules/|^package\\.json$', dependencyTypesNot: ['core'] },
  },
  {
    name: 'renderer-imports-only-shared',
    from: { path: '^renderer/' },
    to: { pathNot: '^(renderer|shared)/|node_modules/' },
  },
  { name: 'shared-imports-only-itself', from: { path: '^shared/' }, to: { pathNot: '^shared/|node_modules/' } },
  {
    name: 'pure-layers-stay-off-the-system',
    comment: 'Only campaign, commands and hosts touch the disk, the network, the wall clock or true randomness.',
    from: { pathNot: IMPURE },
    to: { dependencyTypes: ['core'], pathNot: '^(node:)?(buffer|path|util|zlib)(/|$)' },
  },
  {
    name: 'pure-layers-stay-off-sqlite',
    from: { pathNot: IMPURE },
    to: { path: 'node_modules/(@types/)?better-sqlite3/' },
  },
  {
    name: 'electron-stays-in-its-host',
    from: { pathNot: '^main/hosts/electron/' },
    to: { path: 'node_modules/electron/' },
  },
  {
    name: 'launcher-has-no-dependencies',
    from: { path: '^build/launcher/' },
    to: { pathNot: '^build/launcher/', dependencyTypesNot: ['core'] },
  },
  // Steps hold steps, so the components of the rule forms must hold one another.
  {
    name: 'no-cycles',
    from: { pathNot: '^renderer/rules/forms/[^/]+\\.svelte$' },
    to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
  },
  // Building the schemas makes zod try `eval`, which the window's policy forbids.
  {
    name: 'window-takes-only-types-of-commands',
    from: { path: '^renderer/' },
    to: { path: '^shared/commands/', dependencyTypesNot: ['type-only'] },
  },
  { name: 'no-unresolved-imports', from: {}, to: { couldNotResolve: true } },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['svelte', 'import', 'require', 'node', 'default'],
    },
  },
};
