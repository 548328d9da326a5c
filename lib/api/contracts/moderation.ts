import { z } from 'zod'
import type { ContractTable } from '../contract'
import { idParams } from '../fields'
import { words } from './orders-parts'

const onOne = { access: 'operator', params: idParams } as const

const told = {
  ...onOne,
  body: z.object({ message: words.min(1, 'Give a reason').describe('The member is told it') }),
}

const noted = { ...onOne, body: z.object({ message: words.optional().describe('For the audit log only') }) }

export const moderationContracts = {
  'POST /api/admin/members/{id}/suspend': {
    summary:
      "End a member's logins, take their profile and listings off the site and queue their open orders",
    ...told,
  },
  'POST /api/admin/members/{id}/restore': { summary: 'End a suspension', ...noted },
  'POST /api/admin/members/{id}/approve-identity': { summary: "Vouch for a member's identity", ...noted },
  'POST /api/admin/members/{id}/refuse-identity': {
    summary: 'Refuse an identity check that is in the queue. The member may try again',
    ...told,
  },
  'POST /api/admin/listings/{id}/take-down': {
    summary: 'Take a listing off the site, and bar its owner from publishing or duplicating it',
    ...told,
  },
  'POST /api/admin/listings/{id}/restore': { summary: "Undo a listing's takedown", ...noted },
  'POST /api/admin/reviews/{id}/take-down': {
    summary: 'Take a review off the site and out of scores',
    ...told,
  },
  'POST /api/admin/reviews/{id}/restore': { summary: "Undo a review's takedown", ...noted },
  'POST /api/admin/reports/{id}/dismiss': { summary: 'Close a report without acting on it', ...noted },
  'POST /api/admin/enquiries/{id}/close': { summary: 'Take a contact message out of the queue', ...noted },
} satisfies ContractTable

export type ModerationCall = keyof typeof moderationContracts
