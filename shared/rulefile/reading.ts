/** How a ruleset file's YAML is read, alike by the interpreter and by the forms. */

/** Counted with every alias unfolded. */
export const MOST_VALUES = 50_000;
export const DEEPEST = 40;

/**
 * The core schema holds even under `%YAML 1.1`, where `on` and `no` would be flags. The library's own check of
 * repeated keys takes time by the square of their number.
 */
export const YAML_OPTIONS = { schema: 'core', uniqueKeys: false, prettyErrors: false } as const;
