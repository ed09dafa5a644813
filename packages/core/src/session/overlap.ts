// Keeps the arrays that a call writes apart from its other arguments.
import { Chunked } from '../contract/host-views';
import { type Column, overlap } from '../execute/column';
import { itemBytes } from '../base/dtypes';
import type { Session } from './session';
import { invalid } from '../base/errors';
import type { Call, Operand } from './call';

/** Once `view()` has shown a backend's memory to the host, columns of both kinds go by their place in that memory. */
function located(column: Column, { backend, viewed }: Session): Column {
  if (!viewed || !column.length || (column.host && !viewed.has(column.buffer as object))) return column;
  const start = column.host ? 0 : backend.map!(column.buffer, 0, 0).byteOffset / itemBytes(column.storage);
  return { ...column, buffer: backend, offset: start + column.offset };
}

/** Of thousands of chunks, only those in the buffer of `other` can matter. */
function placesOf(column: Column, other: Column, session: Session): Column[] {
  const within = session.viewed || other.buffer instanceof Chunked ? undefined : other.buffer;
  const { buffer, offset, length } = column;
  const places = buffer instanceof Chunked ? buffer.places(offset, offset + length, within) : undefined;
  return places?.map((place) => located({ ...place, host: true }, session)) ?? [located(column, session)];
}

export function overlapIn(session: Session, left: Column, right: Column): ReturnType<typeof overlap> {
  if (!session.viewed && !(left.buffer instanceof Chunked || right.buffer instanceof Chunked))
    return overlap(left, right);
  const places = placesOf(right, left, session);
  const shared = placesOf(left, right, session).flatMap((own) => places.map((place) => overlap(own, place)));
  return shared.length === 1 ? shared[0]! : shared.some((kind) => kind !== 'none') ? 'partial' : 'none';
}

/** Refuses an array that is written to if it shares memory with another argument. */
export function checkApart(call: Call, written: Column, what: string, inPlace: readonly Operand[] = []): void {
  for (const other of call.operands) {
    const shared = other.what === what ? 'none' : overlapIn(call.session, written, other.column);
    if (shared === 'none' || (shared === 'exact' && inPlace.includes(other))) continue;
    const remedy = inPlace.length ? 'It may be the input itself, or apart from it' : 'Give it memory of its own';
    throw invalid(`${what} of ${call.name} overlaps ${other.what}. ${remedy}.`);
  }
}
