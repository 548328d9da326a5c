/** "1 day", "1,200 listings" */
export const countOf = (count: number, one: string, many = `${one}s`) =>
  `${count.toLocaleString('en-AU')} ${count === 1 ? one : many}`
