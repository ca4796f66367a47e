/** A failure that the user can mend. It is printed as one message, with no stack trace. */
export class CommandError extends Error {}
