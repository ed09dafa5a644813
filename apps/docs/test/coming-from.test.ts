// Runs each line of the page's tables, and holds it against what the other library gives. `answers` has the recorders.
import { readFileSync } from 'node:fs';
import { fromArrow, ops } from '@upsweep/core';
import { createSyncContext } from '@upsweep/cpu/sync';
import { columnFromArray, float64 } from '@uwdata/flechette';
import * as d3 from 'd3-array';
import { describe, expect, it } from 'vitest';
import inputs from './answers/inputs.json';

const read = (path: string): string => readFileSync(new URL(path, import.meta.url), 'utf8');
const evaluate = (code: string, names: object) =>
  new Function(...Object.keys(names), `return ${code}`)(...Object.values(names));
const flat = (value): number[] =>
  Array.from(typeof value === 'object' ? value : [value], (item) => Number(item ?? NaN));

const gaps = inputs.gaps.map((item) => item ?? NaN);
const X = { pandas: gaps, d3: gaps, polars: fromArrow(columnFromArray(inputs.gaps, float64())) };
const common = { ...inputs, groups: Uint32Array.from(inputs.groups), offsets: Uint32Array.from(inputs.offsets) };

const sections = read('../pages/guide/coming-from.md').split(/^## /m).slice(1);

describe.each(sections.map((text) => [text.split(/\r?\n/)[0], text]))('%s', (library, text) => {
  const names = { ...common, x: X[library] ?? inputs.x };
  const answerTo = (line: string) =>
    library === 'd3' ? evaluate(line, { ...names, d3 }) : JSON.parse(read(`answers/${library}.json`)).answers[line];

  it.each(
    text.match(/^\| `.*/gm).map((row) =>
      row
        .split('|')
        .slice(1, 3)
        .map((cell) => cell.trim()),
    ),
  )('%s', (theirs, ours) => {
    const [, field, call] = /^(?:`(\w+)` of )?`([^`]+)`$/.exec(ours);
    const result = evaluate(`ctx.${call}`, { ...names, ops, ctx: createSyncContext() });
    const near = (item: number) => (Number.isNaN(item) ? NaN : expect.closeTo(item, 10));
    expect(flat(field ? result[field] : result)).toEqual(flat(answerTo(theirs.slice(1, -1))).map(near));
  });
});
