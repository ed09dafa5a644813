// The compact shaders run in Chromium, but there with an emulator's rolled loops. These tests cover a card's.
import { describe, expect, it } from 'vitest';
import { compactWgsl, shortGlobals } from '../../../tooling/build/compact-wgsl';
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
      'fn one(){for(var e=0;e<2;e++){}_=round(1.0);}',
    ],
  ])('%s', (_, source, compact) => expect(compactWgsl(source)).toBe(compact));

  it('renames only the globals that the host code does not mention', () => {
    const source = 'var<private> held: u32;\nfn run() { held = 1u; }';
    expect(compactWgsl(source, shortGlobals(source, 'call("run")'))).toBe('var<private>E:u32;fn run(){E=1u;}');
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
