// Leaves out the branches of skeletons that their constants rule out, as a preprocessor would. A driver finds those
// only after it has inlined all that they call, which takes a quarter of its time.
import { blockEnd, constantIn } from './loops';

const BRANCH = /(?<!else )\bif (!?[A-Z][^{\n]*) \{/;
const TEST = /^(!?)([A-Z_]+)(?: (==|>) (\d+)u)?$/;

function valueOfTest(test: string, source: string): boolean | undefined {
  const [, not, name, relation, bound] = TEST.exec(test) ?? [];
  const value = name && constantIn(source, name);
  if (!value) return undefined;
  if (relation) {
    if (!/^\d+u$/.test(value)) return undefined;
    return relation === '>' ? parseInt(value) > Number(bound) : parseInt(value) === Number(bound);
  }
  const holds = value === 'true' || (value !== 'false' && valueOf(value, source));
  return holds === undefined ? undefined : holds !== Boolean(not);
}

/** It knows tests of constants, joined by `&&`, up to the first parenthesis. */
function valueOf(condition: string, source: string): boolean | undefined {
  const values = condition
    .replace(/\(.*/, '()')
    .split(' && ')
    .map((test) => valueOfTest(test, source));
  return values.includes(false) ? false : values.every(Boolean) || undefined;
}

/** `source` declares the constants. Only the skeleton is rewritten, never code that was printed for an operator. */
export function dropDeadBranches(skeleton: string, source = skeleton): string {
  let [done, rest] = ['', skeleton];
  for (let match; (match = BRANCH.exec(rest));) {
    const start = match.index + match[0].length;
    const end = blockEnd(rest, start);
    const value = valueOf(match[1]!, source);
    const after = rest.slice(end);
    done += rest.slice(0, match.index);
    if (value === false) {
      rest = after.replace(/^ else /, '');
    } else if (value && rest.startsWith(' return', start)) {
      rest = rest.slice(start + 1, end - 1) + rest.slice(blockEnd(rest, end) - 1);
    } else if (value && after.startsWith(' else {')) {
      rest = rest.slice(start - 1, end) + rest.slice(blockEnd(rest, end + ' else {'.length));
    } else {
      done += match[0];
      rest = rest.slice(start);
    }
  }
  return done + rest;
}
