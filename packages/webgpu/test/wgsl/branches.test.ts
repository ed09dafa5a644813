import { expect, it } from 'vitest';
import { dropDeadBranches } from '../../src/codegen/branches';

const CONSTANTS = 'const YES = true; const NO = false; const RUN = 1u; const BOTH = YES && !NO; const HALF = RUN / 2u;';
const inFunction = (body) => `${CONSTANTS} fn f() { ${body} } fn g() {}`;
const tight = (text) => text.replace(/ +/g, ' ');

it.each([
  ['if NO { a(); } b();', 'b();'],
  ['if !YES { a(); } else { if NO { b(); } c(); }', '{ c(); }'],
  ['if BOTH { a(); } else { if x { b(); } } c();', '{ a(); } c();'],
  ['if RUN > 1u && p(x) { a(); } else if x { b(); }', 'if x { b(); }'],
  ['if RUN == 1u { return a(); } if x { b(); } return c();', 'return a();'],
  ['loop { if YES { return; } a(); } b();', 'loop { return; } b();'],
])('makes %s into %s', (body, kept) => {
  expect(tight(dropDeadBranches(inFunction(body)))).toBe(inFunction(kept));
});

it.each([
  'if YES && x { a(); } else { b(); }',
  'if NO || x { a(); }',
  'if YES && !(x && NO && y) { a(); }',
  'if HALF == 1u { a(); }',
  'if x { a(); } else if NO { b(); }',
  'if UNKNOWN { a(); }',
])('leaves %s', (body) => {
  expect(dropDeadBranches(inFunction(body))).toBe(inFunction(body));
});
