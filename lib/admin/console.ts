export const CASE_KINDS = [
  'dispute',
  'overdue',
  'suspension',
  'money',
  'long_held',
  'card_dispute',
  'report',
  'identity',
  'enquiry',
] as const

export type CaseKind = (typeof CASE_KINDS)[number]

export const MEMBER_FILTERS = ['suspended', 'unverified', 'operators'] as const

export const LISTING_FILTERS = ['live', 'draft', 'taken_down'] as const

export const ORDER_FILTERS = ['open', 'disputed', 'completed', 'canceled'] as const

export const LISTING_STATES = [...LISTING_FILTERS, 'withheld'] as const

export const MEMBER_STATES = ['incomplete', 'unverified', 'verified', 'suspended', 'closed'] as const

export const CONSOLE_PAGE_SIZE = 25
