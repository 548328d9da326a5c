/** The last segment of each document's address. */
export const DOCUMENT_KINDS = ['receipt', 'agreement', 'evidence'] as const

export type DocumentKind = (typeof DOCUMENT_KINDS)[number]

export const DOCUMENT_NAMES: Record<DocumentKind, string> = {
  receipt: 'Receipt',
  agreement: 'Rental agreement',
  evidence: 'Evidence pack',
}
