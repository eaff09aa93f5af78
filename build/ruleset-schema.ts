// Writes the JSON Schema of ruleset files, after a change to shared/rulefile.
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { rulesetJsonSchema } from '../shared/rulefile/schema.ts';

const filepath = resolve(import.meta.dirname, '../docs/ruleset.schema.json');
const json = JSON.stringify(rulesetJsonSchema());
writeFileSync(filepath, await format(json, { ...(await resolveConfig(filepath)), filepath }));
