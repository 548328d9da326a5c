export interface AmountRow {
  label: string
  detail?: string
  cents: number
  /** A `sum` adds up the rows above it. An `aside` is part of a sum, and adds nothing. */
  look?: 'plain' | 'sum' | 'aside'
}
