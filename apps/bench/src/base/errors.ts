/** A mistake in the flags or in the files that they name. */
export class UsageError extends Error {}

/** Thrown by a row that does not apply to this machine or these flags. */
export class Skip extends Error {}
