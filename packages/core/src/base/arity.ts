import { invalid, show } from './errors';

/** Refuses an argument too many, which would otherwise be ignored in silence. */
export function checkArity(what: string, args: ArrayLike<unknown>, most: number): void {
  for (let at = most; at < args.length; at++) {
    if (args[at] === undefined) continue;
    const takes = most ? `at most ${most} argument${most > 1 ? 's' : ''}` : 'no arguments';
    throw invalid(`${what} takes ${takes}, but was also given ${show(args[at])}. Leave that out.`);
  }
}
