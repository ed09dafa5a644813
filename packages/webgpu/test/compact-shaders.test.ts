// The compact shaders run in Chromium, but there with an emulator's rolled loops. These tests cover a card's.
import { describe, expect, it } from 'vitest';
import { compactWgsl, renameWords, shortGlobals, shortHelpers } from '../../../tooling/build/compact-wgsl';
import { rollLoops, unrollLoops } from '../src/codegen/loops';
import { printConstants } from '../src/codegen/shader';

const shaders = import.meta.glob<string>('../src/**/*.wgsl', { query: '?raw', import: 'default', eager: true });

describe('compactWgsl', () => {
  it.each([
    ['drops comments and spaces', 'const A = 1.5e-4; // why\nconst B = 2u;', 'const A=1.5e-4;const B=2u;'],
    ['keeps operators apart', 'const A = B - -C & ~D & !E;', 'const A=B- -C&~D& !E;'],
    ['leaves members alone', 'fn one(size: Box) { _ = size.size; }', 'fn one(e:Box){_=e.size;}'],
    [
      'reads a global in the statement that hides it',
      'fn one() { let lane = lane; _ = lane; }',
      'fn one(){let e=lane;_=e;}',
    ],
    ['ends a scope at its brace', 'fn one() { { let lane = 1; } _ = lane; }', 'fn one(){{let e=1;}_=lane;}'],
    [
      "ends a counter's scope with its loop",
      'fn one() { for (var round = 0; round < 2; round++) {} _ = round(1.0); }',
      'fn one(){for(var k=0;k<2;k++){}_=round(1.0);}',
    ],
    [
      'uses a name again only after its scope',
      'fn one(a: u32) { { let b = a; { let b = b; } } let c = a; }',
      'fn one(e:u32){{let t=e;{let n=t;}}let t=e;}',
    ],
  ])('%s', (_, source, compact) => expect(compactWgsl(source)).toBe(compact));

  it('leaves the globals alone that could be mistaken for other words of the host code', () => {
    const source = 'var<private> held: u32;\nfn run() { held = 1u; }';
    expect(compactWgsl(source, shortGlobals(source, 'call("run")'))).toBe('var<private>E:u32;fn run(){E=1u;}');
  });

  it('renames constants and generated functions in the host code too', () => {
    const [source, host] = ['fn run() { _ = item_limit(ITEMS); }', 'run({ ITEMS: 4 }, "fn item_limit(n: u32)")'];
    const names = shortGlobals(source, host);
    expect(compactWgsl(source, names)).toBe('fn run(){_=T(E);}');
    expect(renameWords(host, names)).toBe('run({ E: 4 }, "fn T(n: u32)")');
  });

  it('keeps the names of the helpers that the dialect builds', () => {
    const helpers = 'fn f32_neg() {} fn f32_to_u32() {} fn f32_sign() {} fn f64_sign() {}';
    expect(Object.fromEntries(shortHelpers(helpers, '`${type}_neg` // of either sign'))).toEqual({
      f32_sign: 'f32_e',
      f64_sign: 'f64_e',
    });
  });
});

describe.each(Object.entries(shaders))('%s', (_, source) => {
  const lengths = [...new Set(source.match(/(?<=< )[A-Z_]+(?=;)/g))];
  const given = lengths.filter((name) => !source.includes(`const ${name} `));
  const constants = printConstants(Object.fromEntries(given.map((name) => [name, 3])));

  it('has the same loops when it is compact', () => {
    for (const rewrite of [(text) => unrollLoops(constants + text), (text) => rollLoops(text, lengths)]) {
      expect(compactWgsl(rewrite(compactWgsl(source)))).toBe(compactWgsl(rewrite(source)));
    }
  });
});

it('has no global that a short name would hide', () => {
  expect(Object.values(shaders).join('\n')).not.toMatch(/^(fn|struct|alias|const|.*var<.*>) [a-z]\d?\b/im);
});
