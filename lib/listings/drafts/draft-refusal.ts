import { isBlank } from '@/lib/listings/field-checks'
import type { ListingStatus, ListingType } from '@/lib/listings/listing'
import { LISTING_MESSAGES, notSavedMessage } from '@/lib/listings/messages'
import { FIRST_PAGE } from '@/lib/listings/steps'
import { draftProblems } from '@/lib/listings/validation'
import { publishingProblems, toFields, type ListingValues } from './draft-values'

export interface Refusal {
  text: string
  /** Where it can be put right. Null when it is the owner who lacks something. */
  page: number | null
}

interface Intent {
  type: ListingType
  status: ListingStatus
  mayPublish: boolean
  /** The listing is public already. */
  isActive?: boolean
}

export const refusalToPreview = ({ name }: ListingValues): Refusal | null =>
  isBlank(name) ? { text: LISTING_MESSAGES.titleRequired, page: FIRST_PAGE } : null

/** The server checks the same. Asking first saves a request, and tells which page to open. */
export function refusalToSave(
  values: ListingValues,
  { type, status, mayPublish, isActive }: Intent,
): Refusal | null {
  const untitled = refusalToPreview(values)
  if (untitled) return untitled

  const problems =
    status === 'public' ? publishingProblems(type, values) : draftProblems(toFields(values), type)
  if (problems[0]) return { text: notSavedMessage(problems, status, isActive), page: problems[0].page }
  return status === 'draft' || mayPublish ? null : { text: LISTING_MESSAGES.verifyToPublish, page: null }
}
