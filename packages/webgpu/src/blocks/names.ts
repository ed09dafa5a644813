// The names in a user's shader. WGSL has no namespaces, so all that the blocks declare gets a prefix.
import { invalid, show } from '@upsweep/core/backend';

const NAME = /^[a-z][a-z\d]*(?:_[a-z\d]+)*$/i;
const DECLARATION = /^(?:fn|struct|alias|const|var<\w+>) (\w+)/gm;

const RESERVED = new Set(
  `NULL Self abstract active alias alignas alignof as asm asm_fragment async attribute auto await become binding_array
  break case cast catch class co_await co_return co_yield coherent column_major common compile compile_fragment concept
  const const_assert const_cast consteval constexpr constinit continue continuing crate debugger decltype default delete
  demote demote_to_helper diagnostic discard do dynamic_cast else enable enum explicit export extends extern external
  fallthrough false filter final finally fn for friend from fxgroup get goto groupshared highp if impl implements import
  inline instanceof interface layout let loop lowp macro macro_rules match mediump meta mod module move mut mutable
  namespace new nil noexcept noinline nointerpolation non_coherent noncoherent noperspective null nullptr of operator
  override package packoffset partition pass patch pixelfragment precise precision premerge priv protected pub public
  readonly ref regardless register reinterpret_cast require requires resource restrict return self set shared sizeof
  smooth snorm static static_assert static_cast std struct subroutine super switch target template this thread_local
  throw trait true try type typedef typeid typename typeof union unless unorm unsafe unsized use using var varying
  virtual volatile wgsl where while with writeonly yield`.split(/\s+/),
);

export type Renames = Iterable<readonly [from: string, to: string]>;

export function checkName(name: unknown, what: string): string {
  if (typeof name === 'string' && NAME.test(name)) return name;
  throw invalid(`${show(name)} cannot be ${what}. Use letters and digits, with single underscores between them.`);
}

/** A prefix for each name that `source` declares. */
export function declaredIn(source: string, prefix: string): Renames {
  return Array.from(source.matchAll(DECLARATION), ([, name]) => [name!, `${prefix}_${name}`] as const);
}

/** A word that WGSL keeps for itself ends in `_`, and what is no name at all is `field_N_`. Neither can be a `NAME`. */
export function memberName(name: string, field: number): string {
  if (!NAME.test(name)) return `field_${field}_`;
  return RESERVED.has(name) ? `${name}_` : name;
}

/** Each word is renamed once, so a new name may be what another was called. The last rename of a word counts. */
export function renamed(source: string, ...renames: Renames[]): string {
  const names = new Map(renames.flatMap((some) => [...some]));
  return source.replace(/\/\/.*|\w+/g, (word) => names.get(word) ?? word);
}
