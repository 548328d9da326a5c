import { useState } from 'react'
import { Checkbox } from '@/components/ui/fields/checkbox'
import { TextField } from '@/components/ui/fields/text-field'
import type { Field } from '@/hooks/ui/use-form'
import type { CalendarSync } from '@/lib/api/contracts/calendar-sync'
import { countOf } from '@/lib/text/count-of'
import { foldText } from '@/lib/text/fold-text'

const SEARCH_FROM = 9
const MOST_SHOWN = 50

interface ListingPickerProps {
  listings: CalendarSync['listings']
  all: Field<boolean>
  chosen: Field<number[]>
}

export function ListingPicker({ listings, all, chosen }: ListingPickerProps) {
  const [search, setSearch] = useState('')
  const ids = chosen.value
  // Those chosen before come first, or they could be among the many not shown. None moves as it is ticked.
  const [chosenBefore] = useState(() => new Set(ids))
  const ordered = listings.toSorted((a, b) => Number(chosenBefore.has(b.id)) - Number(chosenBefore.has(a.id)))
  const found = ordered.filter(({ name }) => foldText(name).includes(foldText(search.trim())))
  const toggle = (id: number) =>
    chosen.onChange(ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id])

  return (
    <fieldset className="min-w-0">
      <legend className="text-sm font-semibold">Listings to block</legend>
      <Checkbox
        label="All my listings, even those I add later"
        checked={all.value}
        error={chosen.error}
        onChange={() => all.onChange(!all.value)}
      />
      {!all.value && (
        <div className="mt-1 border-t pt-1">
          {listings.length >= SEARCH_FROM && (
            <TextField
              type="search"
              label="Find a listing"
              hideLabel
              placeholder="Find a listing"
              hint={`${countOf(ids.length, 'listing')} chosen`}
              value={search}
              onChange={({ target }) => setSearch(target.value)}
              onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
              className="mt-3"
            />
          )}
          {found.slice(0, MOST_SHOWN).map(({ id, name }) => (
            <Checkbox
              key={id}
              label={name || 'Untitled draft'}
              className="wrap-anywhere"
              checked={ids.includes(id)}
              onChange={() => toggle(id)}
            />
          ))}
          {found.length === 0 && <p className="py-3 text-sm text-muted">No listing matches.</p>}
          {found.length > MOST_SHOWN && (
            <p className="py-3 text-sm text-muted">
              Search to find the other {countOf(found.length - MOST_SHOWN, 'listing')}.
            </p>
          )}
        </div>
      )}
    </fieldset>
  )
}
