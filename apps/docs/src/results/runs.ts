// Reads the stored runs of the bench runner, and describes them.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type BenchResult, isNumeric, readResult, type Table } from './bench';

export interface Run extends BenchResult {
  readonly file: string;
}

export interface ShownTable extends Table {
  /** For each column, whether it holds figures. */
  readonly numeric: readonly boolean[];
}

const COMMITTED = fileURLToPath(new URL('../../../bench/results', import.meta.url));

export function readRuns(folder = process.env.UPSWEEP_BENCH_RESULTS || COMMITTED): Run[] {
  const files = existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith('.json')) : [];
  return files.sort().map((file) => {
    try {
      return { ...readResult(readFileSync(join(folder, file), 'utf8')), file };
    } catch (error) {
      throw new Error(`${file}: ${(error as Error).message}`, { cause: error });
    }
  });
}

export function deviceOf({ backends, hardware }: Run, backend: string): string {
  const description = backends.find(({ name }) => name === backend)?.description ?? backend;
  return backend === 'cpu' ? `${hardware.cpu}, ${description}` : description;
}

export function toShown(table: Table): ShownTable {
  return { ...table, numeric: table.columns.map((_, column) => isNumeric(table, column)) };
}
