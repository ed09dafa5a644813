// Compiles only if each primitive takes exactly the options of its public type. The error names any other.
import type { KNOWN_OPTIONS } from '../src/primitives/arguments/known-options';
import type { PrimitiveName } from '../src/primitives/by-name';
import type { Primitives } from '../src/primitives/types';
import type { OwnOptions, Tested, TestOptions, Votes } from '../src/primitives/vote-types';

type MethodOf<Name> = Name extends `vote.${infer Vote extends keyof Votes}`
  ? Votes[Vote]
  : Primitives[Name & keyof Primitives];
type KeysOfAny<Union> = Union extends unknown ? keyof Union : never;
type LastOf<Args> = Required<Args> extends [...unknown[], infer Last] ? Last : never;
type OptionsOf<Method> = KeysOfAny<
  Method extends (...args: infer Args) => unknown
    ? LastOf<Args>
    : // TypeScript infers no arguments from the overloads of these.
      Method extends Tested<infer Kind>
      ? TestOptions<never, undefined, never, never> & OwnOptions<never, never, never>[Kind]
      : never
>;
/** Every call takes `label`, and a fold's `map` belongs to an overload of its own. */
type Typed<Name> =
  Exclude<OptionsOf<MethodOf<Name>>, 'label'> | (Name extends 'reduce' | 'scan' | 'pool' ? 'map' : never);
type Listed<Name extends PrimitiveName> = (typeof KNOWN_OPTIONS)[Name][number];
type Unmatched<Name extends PrimitiveName> = Exclude<Typed<Name>, Listed<Name>> | Exclude<Listed<Name>, Typed<Name>>;

type None<Names extends never> = Names;

export type AllMatch = None<{ [Name in PrimitiveName]: `${Name}: ${Unmatched<Name> & string}` }[PrimitiveName]>;
