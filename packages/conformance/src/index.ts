/**
 * The suite that every Upsweep backend must pass. It needs no test runner and no Node.
 * @module
 */
import { type BackendPlugin, messageOf } from '@upsweep/core/backend';
import { Harness } from './harness';
import { selectCases, type Selection } from './suite';

export { withoutExtensions } from './harness';
export type { Selection } from './suite';
export type { Level } from './support/trial';

/** One case of the suite. */
export interface ConformanceCase {
  /** `group: what it checks`. It also seeds the case's data. */
  readonly name: string;
  /** Runs this case alone, on a context of its own. Rejects with the first difference. */
  run(plugin: BackendPlugin): Promise<void>;
}

/** How one case went. */
export interface CaseResult {
  readonly name: string;
  readonly passed: boolean;
  readonly milliseconds: number;
  /** The first difference, with the call, the data and the placement of the arrays. */
  readonly error?: string;
}

/** How a run went. It is plain data, so it can be passed out of a page. */
export interface Report {
  readonly backend: string;
  readonly device: string;
  readonly passed: number;
  readonly failed: number;
  readonly milliseconds: number;
  readonly results: readonly CaseResult[];
}

/** The options of {@link runConformance}. */
export interface RunOptions extends Selection {
  /** Called after each case. */
  readonly onResult?: (result: CaseResult) => void;
}

/** The parts of a runner such as Vitest or Jest that {@link describeConformance} needs. */
export interface TestRunner {
  describe(name: string, body: () => void): unknown;
  it(name: string, body: () => Promise<void>): unknown;
  afterAll(body: () => Promise<void>): unknown;
}

/** Lists the cases without running them. */
export function conformanceCases(selection: Selection = {}): ConformanceCase[] {
  return selectCases(selection).map((testCase) => ({
    name: testCase.name,
    run(plugin) {
      const harness = new Harness(plugin);
      return harness.run(testCase).finally(() => harness.close());
    },
  }));
}

/**
 * Runs the cases one after another. It rejects only if the selection is wrong or the backend does not open.
 * @example
 * const { failed } = await runConformance(cpu(), { filter: 'scan:' });
 */
export async function runConformance(plugin: BackendPlugin, options: RunOptions = {}): Promise<Report> {
  const began = performance.now();
  const cases = selectCases(options);
  const harness = new Harness(plugin);
  const results: CaseResult[] = [];
  try {
    const { name: backend, device } = (await harness.open()).ctx.info;
    for (const testCase of cases) {
      const start = performance.now();
      const outcome = await harness.run(testCase).then(
        () => ({ passed: true }),
        (error) => ({ passed: false, error: messageOf(error) }),
      );
      results.push({ name: testCase.name, milliseconds: performance.now() - start, ...outcome });
      options.onResult?.(results.at(-1)!);
    }
    const passed = results.filter((result) => result.passed).length;
    return {
      backend,
      device,
      passed,
      failed: results.length - passed,
      milliseconds: performance.now() - began,
      results,
    };
  } finally {
    await harness.close();
  }
}

/**
 * Declares each case as a test.
 * @example
 * describeConformance({ describe, it, afterAll }, cpu(), { level: process.env.UPSWEEP_CONFORMANCE });
 */
export function describeConformance(runner: TestRunner, plugin: BackendPlugin, selection: Selection = {}): void {
  runner.describe(`conformance of ${plugin.name}`, () => {
    const harness = new Harness(plugin);
    runner.afterAll(() => harness.close());
    for (const testCase of selectCases(selection)) runner.it(testCase.name, () => harness.run(testCase));
  });
}
