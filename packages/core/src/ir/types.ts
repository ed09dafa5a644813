// The intermediate form of traced functions: typed, straight-line and free of side effects.
// `evaluate.ts` defines what each operation means.
import type { NumberType, ValueType } from '../base/dtypes';

export type { NumberType, ValueType };

/** A `bigint` for `i64` and `u64`, a `boolean` for `bool`, and a `number` otherwise. */
export type Scalar = number | bigint | boolean;

/**
 * - `add sub mul neg`: integers wrap; floats round to nearest.
 * - `div`: integers truncate, give 0 for a zero divisor, and wrap for the lowest value over -1.
 * - `abs`: the lowest signed integer stays as it is, as does any unsigned one.
 * - `min max`: NaN spreads, and -0 is below 0.
 * - `sqrt exp log isNaN`: floats only.
 * - `and or xor`: integers or `bool`. `not`: `bool` only.
 * - `shl shr`: both arguments have one type; the count is taken modulo the width; `shr` keeps a signed value's sign.
 * - `lt le eq ne`: numbers only, as in JS (only `ne` holds for NaN; -0 equals 0; subnormals are not zero).
 * - `select`: (condition, yes, no), of any type. It keeps the bits.
 * - `convert`: between two different number types. Integers wrap or extend by the source's sign, a float to an integer
 *   truncates and saturates with NaN as 0, and anything to a float rounds once to nearest.
 * - `bitcast`: between two different number types of one width.
 */
export type Operation =
  | ('add' | 'sub' | 'mul' | 'div' | 'neg' | 'abs' | 'min' | 'max' | 'sqrt' | 'exp' | 'log')
  | ('and' | 'or' | 'xor' | 'not' | 'shl' | 'shr')
  | ('lt' | 'le' | 'eq' | 'ne' | 'isNaN')
  | ('select' | 'convert' | 'bitcast');

/** `args` are the numbers of earlier nodes. `type` is the type of the result. */
export interface OperationNode {
  readonly op: Operation;
  readonly type: ValueType;
  readonly args: readonly number[];
}

/**
 * The item of the plan's table number `table` at the `u32` place that its one argument gives. The function itself keeps
 * that place within the table, whatever its inputs are. Only a backend that supports `gather` meets this node.
 */
export interface LoadNode {
  readonly op: 'load';
  readonly type: NumberType;
  readonly table: number;
  readonly args: readonly number[];
}

export type Node =
  | OperationNode
  | LoadNode
  /** The function's argument number `slot`. */
  | { readonly op: 'input'; readonly type: ValueType; readonly slot: number }
  | { readonly op: 'const'; readonly type: ValueType; readonly value: Scalar }
  /** The bits at `word` of the run's parameters. A 64-bit value starts at an even word, low half first. */
  | { readonly op: 'param'; readonly type: NumberType; readonly word: number }
  /** The item's number along the axis, in its segment, or row-major in a 2-D plane. A reverse scan does not flip it. */
  | { readonly op: 'index'; readonly type: 'u32' }
  /** The item's number in the plan's input views. */
  | { readonly op: 'position'; readonly type: 'u32' };

/** A function. Every node is used; an argument need not be. */
export interface Fn {
  readonly inputs: readonly ValueType[];
  readonly nodes: readonly Node[];
  /** The numbers of the nodes that it returns. */
  readonly outputs: readonly number[];
}

/**
 * An associative operator as a kernel sees it. Masks, `map`, `skipNaN` and `minCount` are already folded in.
 * Any of the functions may read parameters.
 */
export interface KernelOperator {
  /** At least one field, and possibly more than the 16 that a user may declare. */
  readonly state: readonly NumberType[];
  /** What stands for anything outside the input. Never lift an item that does not exist. */
  readonly identity: readonly Scalar[];
  /** (one value for each input column) => state. May read `index` and `position`. */
  readonly lift: Fn;
  /** (left state, right state) => state. */
  readonly combine: Fn;
  /**
   * A cheaper `combine`, for a right state that is one lifted item or the identity. A run of up to `MAX_APPENDS` may start
   * from the identity or from an item, or from any state if nothing is appended to what comes of it later.
   * Where states of `f64` give narrower results, runs may be as long as those of `combine`, with `extend` too.
   */
  readonly append?: Fn | undefined;
  /**
   * A `combine` that is cheaper still, of a commutative operator. It hands on some fields of the left state, its anchor.
   * That must come from a state of at least `anchorItems` items, all of which are in the result; the left's other fields
   * may be those of the identity. At most three times `MAX_APPENDS` items may be added to the state that gave the anchor.
   * The first field of such an operator counts the items.
   */
  readonly extend?: Fn | undefined;
  /** Set with `extend`. */
  readonly anchorItems?: number | undefined;
  /**
   * (state) => one value for each output column, then a fault if the kernel `raises`. In a `pool` plan it may read
   * `index`: the result's, along the axis. That only tells how a window is cut short, so among windows that lie wholly
   * in the input, any index will serve.
   */
  readonly finish: Fn;
  /** Unless set, items must be combined in order. Either way the grouping must not depend on timing. */
  readonly commutative: boolean;
  /** If set, a product and a sum that takes it may be rounded once, provided that every copy of the function does so. */
  readonly fuses?: boolean | undefined;
}
