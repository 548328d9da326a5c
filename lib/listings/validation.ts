import { declarationOf, namesInSection, type FieldName, type ListingFields } from './declarations'
import type { Verdict } from './declarations/declaration'
import { verdictsOn } from './field-checks'
import type { ListingType } from './listing'
import { FIRST_PAGE, STEPS } from './steps'

export type ListingProblem = {
  field: FieldName
  /** The draft's page, from 1. The wizard's `step-2` is page 1. */
  page: number
  label: string
  message: string
}

/** At most one problem a field, in the order of the form. */
const problemsIn = (
  fields: ListingFields,
  type: ListingType,
  objection: (verdict: Verdict) => Verdict['invalid'],
): ListingProblem[] =>
  STEPS[type].flatMap(({ section }, index) =>
    namesInSection(type, section).flatMap((name) => {
      const field = declarationOf(name)
      const message = verdictsOn(field, fields[name], fields).map(objection).find(Boolean)
      return message
        ? [{ field: name, page: index + FIRST_PAGE, label: field.listedAs ?? field.label, message }]
        : []
    }),
  )

/** Everything that stops it being published. */
export const listingProblems = (fields: ListingFields, type: ListingType) =>
  problemsIn(fields, type, ({ invalid, unpublishable }) => invalid || unpublishable)

/** A draft needs only a title, and to keep within the limits. */
export const draftProblems = (fields: ListingFields, type: ListingType) =>
  problemsIn(fields, type, ({ invalid }) => invalid)
