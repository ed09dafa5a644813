// Only a real NVIDIA card shows why: see the manual's page on this backend.
import { expect, it } from 'vitest';

const sources = import.meta.glob('../../src/**/*.{wgsl,ts}', { query: '?raw', import: 'default', eager: true });
const ARITHMETIC = /subgroup(Inclusive|Exclusive)?(Add|Mul|Min|Max|And|Or|Xor)\(/;

it('leaves the arithmetic of subgroups to shuffles', () => {
  const using = (pattern) => Object.keys(sources).filter((file) => pattern.test(sources[file]));
  expect(using(/subgroupShuffle\(/)).not.toEqual([]);
  expect(using(ARITHMETIC)).toEqual([]);
});
