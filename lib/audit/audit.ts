export const AUDIT_SUBJECTS = [
  'order',
  'payment',
  'member',
  'listing',
  'review',
  'report',
  'enquiry',
  'content',
  'books',
] as const

export type AuditSubject = (typeof AUDIT_SUBJECTS)[number]
