// A line falls into `dilation` strands of every `dilation`th item. With one strand after another, the items of a dilated
// window are neighbours.
import { add, flag, lt, min, mul, select, sub, type Term } from '../ir/term';
import { divide } from './lines';

type Strands<Value> = Readonly<Record<'length' | 'dilation' | 'short' | 'longer', Value>>;

/** The numbers of a pass. The `longer` strands, which start first, have one item more than the `short` others. */
export function strandsOf(length: number, dilation: number): Strands<number> {
  return { length, dilation, short: Math.floor(length / dilation), longer: length % dilation };
}

/** Where the item at `place` of the line goes. */
export function placeInStrands(place: Term, { dilation, short, longer }: Strands<Term>): Term {
  const [step, strand] = divide(place, dilation);
  return add(add(mul(strand, short), min(strand, longer)), step);
}

/** Where in the line the item at `place` of the strands comes from. */
export function placeOfStrandItem(place: Term, { dilation, short, longer }: Strands<Term>): Term {
  const isEarly = lt(place, mul(longer, add(short, 1)));
  const [strand, step] = divide(select(isEarly, place, sub(place, longer)), add(short, flag(isEarly)));
  return add(mul(step, dilation), strand);
}
