// The launches of a step on other arrays. Those keep its constants and sizes, so that nothing has to be compiled.
import type { Variant } from '../codegen/unit';
import type { Launch, Struct } from './launch';

/** The variant that reaches every column item by item, and so runs on any. Mostly, that is the launch's own. */
export function looseVariant({ variant }: Launch): Variant {
  const { access, constants } = variant;
  if (!access?.includes('ALIGNED') || constants.RUN === 1) return variant;
  return { ...variant, access: access.map((kind) => (kind === 'ALIGNED' ? 'LOOSE' : kind)) };
}

/** Whether the aligned columns of `first` start at the same places in their runs in `fresh`. */
export function staysAligned(first: Launch, fresh: Launch): boolean {
  const { access = [], constants } = first.variant;
  const [before, after] = [first, fresh].map(({ columns }) => [...columns.inputs, ...columns.outputs]);
  return access.every(
    (kind, i) => kind !== 'ALIGNED' || (before![i]!.offset - after![i]!.offset) % +constants.RUN! === 0,
  );
}

function withColumnsOf(first: Struct, fresh: Struct): Struct {
  const fields = Object.entries(first).map(([name, value]) => {
    if (typeof value !== 'object') return [name, value];
    return [name, 'buffer' in value ? fresh[name] : withColumnsOf(value, fresh[name] as Struct)];
  });
  return Object.fromEntries(fields) as Struct;
}

/** `first` on the columns of `fresh`, which is the same launch as planned for the other arrays. */
export function rebound(first: Launch, fresh: Launch): Launch {
  return { ...first, job: withColumnsOf(first.job, fresh.job), columns: fresh.columns, clears: fresh.clears };
}
