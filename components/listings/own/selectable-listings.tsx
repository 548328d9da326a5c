'use client'

import { useState } from 'react'
import { Checkbox } from '@/components/ui/fields/checkbox'
import { useSelection } from '@/hooks/listings/own/use-selection'
import type { Clash, OwnListing } from '@/lib/api/contracts/listings'
import { ClashNotice } from './clash-notice'
import { OwnListingRow } from './own-listing-row'
import { SelectionBar, type OwnerDays } from './selection-bar'

export function SelectableListings({ items, ownerDays }: { items: OwnListing[]; ownerDays: OwnerDays }) {
  const { selected, isAll, toggle, toggleAll, clear } = useSelection(items)
  const [clashes, setClashes] = useState<Clash[]>([])

  return (
    <div>
      <ClashNotice clashes={clashes} className="mb-6" />
      <Checkbox
        label="Select all on this page"
        checked={isAll}
        onChange={toggleAll}
        className="-mt-3 pl-3.25 sm:pl-4.25"
      />
      <ul aria-label="Your listings" className="mt-1 space-y-3">
        {items.map((listing) => (
          <OwnListingRow
            key={listing.id}
            listing={listing}
            isSelected={selected.includes(listing)}
            onToggle={() => toggle(listing)}
          />
        ))}
      </ul>
      {selected.length > 0 && (
        <SelectionBar selected={selected} ownerDays={ownerDays} onBlocked={setClashes} onDone={clear} />
      )}
    </div>
  )
}
