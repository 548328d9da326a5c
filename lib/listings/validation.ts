import { equipmentPages } from './equipment-pages'
import type { Verdict } from './field-checks'
import type { EquipmentFields, ListingType, StudioFields } from './fields'
import type { Page } from './shared-pages'
import { studioPages } from './studio-pages'

export type ListingProblem = {
  /** As named on the wire. */
  field: string
  /** The draft's page, from 1. The wizard's `step-2` is page 1. */
  page: number
  label: string
  message: string
}

/** At most one problem a field, in the order of the form. */
function problemsIn(pages: Page[], objection: (verdict: Verdict) => Verdict['invalid']): ListingProblem[] {
  return pages.flatMap((fields, index) =>
    fields.flatMap(({ field, label, verdicts }) => {
      const message = verdicts.map(objection).find(Boolean)
      return message ? [{ field, page: index + 1, label, message }] : []
    }),
  )
}

const toPublishing = ({ invalid, unpublishable }: Verdict) => invalid || unpublishable

/** Everything that stops the gear being published. */
export const equipmentProblems = (fields: EquipmentFields) => problemsIn(equipmentPages(fields), toPublishing)

/** Everything that stops the studio being published. */
export const studioProblems = (fields: StudioFields) => problemsIn(studioPages(fields), toPublishing)

/** A draft needs only a title, and to keep within the limits. */
export function draftProblems(fields: EquipmentFields | StudioFields, type: ListingType) {
  const pages = type === 'equipment' ? equipmentPages(fields) : studioPages(fields)
  return problemsIn(pages, ({ invalid }) => invalid)
}
