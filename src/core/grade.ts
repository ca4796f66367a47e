/** From easiest to hardest. */
export const GRADES = ['basic', 'pairs', 'chains', 'counting'] as const;

/**
 * The hardest reasoning that a no-guess board needs. `basic`: one number at a time. `pairs`: two
 * numbers that overlap. `chains`: three or more at once. `counting`: the count of mines left.
 */
export type Grade = (typeof GRADES)[number];
