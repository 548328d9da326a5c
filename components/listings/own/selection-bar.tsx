import { useState } from 'react'
import { Button } from '@/components/ui/button'
import { BlockedDatesPopup } from '@/components/ui/calendar/blocked-dates-popup'
import { IconButton } from '@/components/ui/icon-button'
import { usePublishListings, useUnpublishListings } from '@/hooks/listings/own/use-listing-actions'
import { useApi, useShowAlert } from '@/hooks/ui/app-context'
import type { Clash, OwnListing } from '@/lib/api/contracts/listings'
import { toWireDay, type Day } from '@/lib/calendar/day'
import { countOf } from '@/lib/text/count-of'

export interface OwnerDays {
  today: Day
  holidayModeDays: Day[]
}

interface Props {
  selected: OwnListing[]
  ownerDays: OwnerDays
  onBlocked: (clashes: Clash[]) => void
  onDone: () => void
}

export function SelectionBar({ selected, ownerDays, onBlocked, onDone }: Props) {
  const api = useApi()
  const showAlert = useShowAlert()
  const publishing = usePublishListings()
  const unpublishing = useUnpublishListings()
  const [isChoosingDays, setIsChoosingDays] = useState(false)
  const drafts = selected.filter(({ status }) => status === 'draft')
  const live = selected.filter(({ status }) => status === 'public')

  async function block(days: Day[]) {
    const body = { ids: selected.map(({ id }) => id), days: days.map(toWireDay) }
    const { clashes } = await api('POST /api/settings/listings/blocked-days', { body })
    showAlert({ text: `${countOf(days.length, 'day')} blocked on ${countOf(selected.length, 'listing')}.` })
    onBlocked(clashes)
    onDone()
  }

  return (
    <section
      aria-label="Selected listings"
      className="sticky bottom-[calc(theme(spacing.bottom-bar)+0.5rem)] z-10 mt-4 flex animate-rise-in flex-wrap items-center gap-x-2 rounded-card border bg-surface p-3 pt-1 shadow-overlay sm:pt-3 lg:bottom-6"
    >
      <p role="status" className="flex-1 pl-1 text-sm font-semibold">
        {selected.length} selected
      </p>
      <div className="flex gap-2 *:whitespace-nowrap max-sm:order-last max-sm:w-full max-sm:*:flex-auto max-sm:*:px-2">
        <Button
          size="sm"
          disabled={drafts.length === 0}
          loading={publishing.isPending}
          onClick={() => publishing.mutate(drafts, { onSuccess: onDone })}
        >
          Publish
        </Button>
        <Button
          size="sm"
          variant="secondary"
          disabled={live.length === 0}
          loading={unpublishing.isPending}
          onClick={() => unpublishing.mutate(live, { onSuccess: onDone })}
        >
          Unpublish
        </Button>
        <Button size="sm" variant="secondary" onClick={() => setIsChoosingDays(true)}>
          Block dates
        </Button>
      </div>
      <IconButton icon="cancel-01" size="sm" label="Clear selection" onClick={onDone} />
      {isChoosingDays && (
        <BlockedDatesPopup {...ownerDays} callback={block} onClose={() => setIsChoosingDays(false)} />
      )}
    </section>
  )
}
