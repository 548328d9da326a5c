export const HANDOVER_KINDS = ['pickup', 'return'] as const

export type HandoverKind = (typeof HANDOVER_KINDS)[number]

const AT_A_STUDIO = { pickup: 'check-in', return: 'check-out' }

export const nameOfHandover = (kind: HandoverKind, isStudio: boolean) => (isStudio ? AT_A_STUDIO[kind] : kind)

export const EVIDENCE_LIMITS = {
  /** On one handover, claim or reply. */
  photosPerRecord: 20,
  /** From one party, over the whole order. */
  photosPerParty: 200,
  checklistItems: 1000,
  serialNumbers: 200,
  serialLength: 100,
} as const
