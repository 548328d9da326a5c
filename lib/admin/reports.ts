export const REPORT_SUBJECTS = ['listing', 'review', 'member'] as const

export type ReportSubject = (typeof REPORT_SUBJECTS)[number]

export const REPORT_REASONS = [
  'scam',
  'stolen',
  'misleading',
  'off_platform',
  'abusive',
  'private',
  'other',
] as const

export type ReportReason = (typeof REPORT_REASONS)[number]

export const REPORT_REASON_LABELS: Record<ReportReason, string> = {
  scam: 'A scam or spam',
  stolen: 'Stolen or unsafe gear',
  misleading: 'Untrue or misleading',
  off_platform: 'Asks for payment off the site',
  abusive: 'Abusive or offensive',
  private: 'Shows private details',
  other: 'Something else',
}

/** What the form offers for each subject. */
export const REASONS_FOR: Record<ReportSubject, ReportReason[]> = {
  listing: ['misleading', 'scam', 'stolen', 'abusive', 'other'],
  review: ['misleading', 'abusive', 'private', 'other'],
  member: ['scam', 'off_platform', 'abusive', 'other'],
}

export const DETAILS_NEEDED = 'Tell us what is wrong'
