import { createContext, use, useEffect, useState } from 'react'
import { useNewListingForm } from '@/hooks/listings/wizard/use-listing-form'
import type { Category, EditableListing } from '@/lib/api/contracts/listings'
import { fromWireDay } from '@/lib/calendar/day'
import { carryChanges, haveSameValues } from '@/lib/listings/drafts/draft-differences'
import { clearEdits, readEdits, writeEdits, type Edits } from '@/lib/listings/drafts/draft-edits'
import { replacing, type ListingValues } from '@/lib/listings/drafts/draft-values'

const baseOf = ({ version, fields }: EditableListing): Edits['base'] => ({ version, values: fields })

/** Opens a saved listing in a form, with whatever this tab has changed and not yet saved. */
export function useNewEdits(opened: EditableListing, categories: Category[]) {
  const { id, type, today } = opened
  const [listing, setListing] = useState(opened)
  const [edits, setEdits] = useState(() => readEdits(id) ?? { base: baseOf(opened), values: opened.fields })
  const listingForm = useNewListingForm({ type, categories, today: fromWireDay(today) }, edits.values)
  const { subscribe, getValues, reset } = listingForm.form
  const hasChanges = !haveSameValues(edits.values, edits.base.values)

  useEffect(
    () =>
      subscribe({
        formState: { values: true },
        callback({ values }) {
          const typed = structuredClone(values)
          setEdits(({ base }) => ({ base, values: typed }))
        },
      }),
    [subscribe],
  )

  useEffect(() => {
    if (hasChanges) writeEdits(id, edits)
    else clearEdits(id)
  }, [id, edits, hasChanges])

  /** What is in the form now counts as changes to this version. */
  function startFrom(latest: EditableListing) {
    setListing(latest)
    setEdits(({ values }) => ({ base: baseOf(latest), values }))
  }

  function show(latest: EditableListing, values: ListingValues = latest.fields): Edits {
    const shown = { base: baseOf(latest), values }
    setListing(latest)
    setEdits(shown)
    reset(replacing(getValues(), values))
    return shown
  }

  /** A newer version as it would be with this tab's changes made to it. */
  const withChanges = (latest: EditableListing) =>
    carryChanges(edits.base.values, edits.values, latest.fields)

  return { ...edits, listing, listingForm, hasChanges, startFrom, show, withChanges }
}

export const EditsContext = createContext<ReturnType<typeof useNewEdits> | null>(null)

export function useEdits() {
  const edits = use(EditsContext)
  if (!edits) throw new Error('This component must be rendered inside <EditsProvider>.')
  return edits
}
