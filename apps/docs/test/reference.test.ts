// What the API reference and an editor's hover have to show.
import { expect, it } from 'vitest';
import { documentedCalls } from '../scripts/calls.mjs';

const calls = documentedCalls();

it('pool leads to its options', () => {
  const { options } = calls.find(({ name }) => name === 'ctx.pool');
  expect(options.map(({ name }) => name)).toEqual(expect.arrayContaining(['stride', 'padding', 'ceil', 'by', 'out']));
});

it('every call and option has a meaning and an example, and a default if it may be left out', () => {
  const lacking = calls.flatMap((call) =>
    [call, ...call.options]
      .filter(({ text, example, optional }) => !text || !example || (optional && !/\sDefault:\s/.test(text)))
      .map(({ name }) => `${call.name}: ${name}`),
  );
  expect(lacking).toEqual([]);
});
