import type { RuleSetName } from '@kibitz/engine';

/** What the terminal plays unless told otherwise. */
export const DEFAULT_RULES: RuleSetName = '1024';
