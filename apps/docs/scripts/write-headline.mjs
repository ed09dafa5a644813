// `pnpm headline`: brings the README's table up to the stored results.
import { readFileSync, writeFileSync } from 'node:fs';
import { README, withHeadline } from './headline.mjs';

writeFileSync(README, withHeadline(readFileSync(README, 'utf8')));
