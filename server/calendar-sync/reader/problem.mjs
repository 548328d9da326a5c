/** A fault in the calendar, in words for its owner. */
export class Problem extends Error {}
