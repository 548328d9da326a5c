/** For a studio these are the check-in and the check-out. */
export const HANDOVER_KINDS = ['pickup', 'return'] as const

export type HandoverKind = (typeof HANDOVER_KINDS)[number]

export const EVIDENCE_LIMITS = {
  /** On one handover, claim or reply. */
  photosPerRecord: 20,
  /** From one party, over the whole order. */
  photosPerParty: 200,
  checklistItems: 1000,
  serialNumbers: 200,
  serialLength: 100,
} as const
