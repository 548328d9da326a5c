import { ACCOUNT_STATUS } from '@/lib/accounts/account-rules'
import { LISTING_MESSAGES, notSavedMessage } from '@/lib/listings/messages'
import { draftProblems, listingProblems } from '@/lib/listings/validation'
import { accountStatus, type Member } from '@/server/accounts'
import { conflict, invalid, refusal } from '@/server/platform/http/refusal'
import type { ListingForm } from './listing'

export function requireDraftable({ type, fields }: ListingForm) {
  if (!fields.name) throw invalid('name', LISTING_MESSAGES.titleRequired)
  const [problem] = draftProblems(fields, type)
  if (problem) throw invalid(problem.field, problem.message)
}

export function requireMayPublish(owner: Member) {
  if (accountStatus(owner) !== ACCOUNT_STATUS.verified) throw conflict(LISTING_MESSAGES.verifyToPublish)
}

export function requirePublishable({ type, fields }: ListingForm, { isActive }: { isActive: boolean }) {
  const problems = listingProblems(fields, type)
  if (problems.length === 0) return
  const errors = Object.fromEntries(problems.map(({ field, message }) => [field, [message]]))
  throw refusal(
    422,
    isActive ? LISTING_MESSAGES.activeIncomplete : notSavedMessage(problems, 'public'),
    errors,
  )
}
