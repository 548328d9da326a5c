import { useState } from 'react'
import { ConfirmDialog } from '@/components/ui/confirm-dialog'
import { IconButton } from '@/components/ui/icon-button'
import { Notice } from '@/components/ui/notice'
import { useReportFailure } from '@/hooks/availability/use-report-failure'
import { useRefreshSource, useRemoveSource } from '@/hooks/calendar-sync/use-calendar-sync'
import { useShowAlert } from '@/hooks/ui/app-context'
import { useTimeZone } from '@/hooks/ui/use-time-zone'
import type { CalendarSource, CalendarSync } from '@/lib/api/contracts/calendar-sync'
import { formatInstant } from '@/lib/calendar/format-day'
import { countOf } from '@/lib/text/count-of'
import { EditSourceDialog } from './edit-source-dialog'

interface SourceRowProps {
  source: CalendarSource
  listings: CalendarSync['listings']
}

function describeListings({ source, listings }: SourceRowProps) {
  if (source.all_listings) return 'all your listings'
  const only = source.listing_ids.length === 1 && listings.find(({ id }) => id === source.listing_ids[0])
  return only ? only.name : countOf(source.listing_ids.length, 'listing')
}

export function SourceRow({ source, listings }: SourceRowProps) {
  const { id, name, host, problem } = source
  const [dialog, setDialog] = useState<'edit' | 'remove' | null>(null)
  const refresh = useRefreshSource(id)
  const remove = useRemoveSource(id)
  const reportFailure = useReportFailure()
  const showAlert = useShowAlert()
  const readAt = formatInstant(source.read_at, useTimeZone())
  const close = () => setDialog(null)

  function reportRefresh({ sources }: CalendarSync) {
    const failure = sources.find((other) => other.id === id)?.problem
    showAlert(failure ? { type: 'error', text: failure } : { text: 'Calendar refreshed' })
  }

  return (
    <li className="py-4 text-sm">
      <div className="flex items-center gap-1">
        <h3 className="min-w-0 flex-1 text-base font-semibold wrap-anywhere">{name}</h3>
        {host && (
          <IconButton
            icon="refresh"
            size="sm"
            title="Refresh now"
            label={`Refresh ${name}`}
            aria-busy={refresh.isPending}
            className="aria-busy:*:animate-spin"
            onClick={() => refresh.mutate(undefined, { ...reportFailure, onSuccess: reportRefresh })}
          />
        )}
        <IconButton
          icon="pencil-edit-02"
          size="sm"
          title="Edit"
          label={`Edit ${name}`}
          onClick={() => setDialog('edit')}
        />
        <IconButton
          icon="delete-02"
          size="sm"
          title="Remove"
          label={`Remove ${name}`}
          onClick={() => setDialog('remove')}
        />
      </div>
      <p className="wrap-anywhere">
        Blocks {countOf(source.busy_days, 'day')} on {describeListings({ source, listings })}
      </p>
      <p className="mt-0.5 wrap-anywhere text-muted">
        {host
          ? `Read hourly from ${host}. Last read ${readAt}.`
          : `Uploaded ${readAt}. A file does not update.`}
      </p>
      {problem && (
        <Notice tone="warning" title="The latest refresh failed" className="mt-3">
          {problem}. The days that we last read stay blocked, and we will try again every hour.
        </Notice>
      )}
      {dialog === 'edit' && <EditSourceDialog source={source} listings={listings} onClose={close} />}
      <ConfirmDialog
        open={dialog === 'remove'}
        destructive
        title="Remove this calendar?"
        description={`Renters will be able to book the days that only “${name}” blocks.`}
        confirmLabel="Remove calendar"
        loading={remove.isPending}
        onClose={close}
        onConfirm={() => remove.mutate(undefined, reportFailure)}
      />
    </li>
  )
}
