/** The player of a browser in which nobody has given a name. */
export const GUEST_ID = 'guest';
