// Pooling against results that PyTorch, ONNX Runtime and pandas gave. `scripts/frameworks.py` records them.
import { type BuiltIn, ops } from '../support/api';
import { expectItems, show, trying } from '../support/expect';
import { defineCase, type Group } from '../support/trial';
import recorded from './frameworks.json';

/** The items are below 100, so this is within the accuracy of every operator used. */
const BOUND = 1e-3;

export const frameworkCases: Group = (level) =>
  Object.entries(recorded.versions).map(([source, version]) =>
    defineCase(
      `pools agree with ${source} ${version}`,
      async ({ ctx }) => {
        const cases = recorded.cases.filter((each) => each.source === source);
        for (const { operator, options, gaps, result } of level === 'full' ? cases : cases.slice(-2)) {
          const x = Float32Array.from(recorded.data, (item, i) => (gaps && recorded.gaps.includes(i) ? NaN : item));
          const values = Float64Array.from(result, (value) => value ?? NaN);
          await trying(`${operator} ${show(options)}`, async () => {
            const got = await ctx.pool(x, ops[operator as BuiltIn](), options);
            expectItems(got, { dtype: 'f32', values, bounds: values.map(() => BOUND) });
          });
        }
      },
      12,
    ),
  );
