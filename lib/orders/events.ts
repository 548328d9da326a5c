import { ORDER_STATUSES } from './lifecycle'

/** What an order's timeline records. A transition is recorded as the status that it led to. */
export const ORDER_EVENTS = [
  ...ORDER_STATUSES,
  'PickupRecorded',
  'ReturnRecorded',
  'AllIsWell',
  'Overdue',
  'Referred',
  'OperatorSteppedIn',
  'OperatorDecided',
  'ClaimMade',
  'ClaimChanged',
  'ClaimReplied',
  'ClaimOfferMade',
  'ClaimOfferTaken',
  'ClaimAgreed',
  'ClaimRejected',
  'ClaimWithdrawn',
  'DateChangeProposed',
  'DateChangeAgreed',
  'DateChangeApplied',
  'DateChangeRejected',
  'DateChangeWithdrawn',
  'DateChangeLapsed',
  'DateChangePaymentFailed',
] as const

export type OrderEvent = (typeof ORDER_EVENTS)[number]
