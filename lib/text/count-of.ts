import { groupDigits } from './group-digits'

/** "1 day", "1,200 listings" */
export const countOf = (count: number, one: string, many = `${one}s`) =>
  `${groupDigits(count)} ${count === 1 ? one : many}`
