import { useState } from 'react'
import { Dialog } from '@/components/ui/dialog'
import { useAddSource, usePreview } from '@/hooks/calendar-sync/use-calendar-sync'
import { useShowAlert } from '@/hooks/ui/app-context'
import type { CalendarSync, SourceChoices } from '@/lib/api/contracts/calendar-sync'
import { suggestCalendarName } from '@/lib/calendar-sync/providers'
import { BusyDays } from './busy-days'
import { ChoicesDialog } from './choices-dialog'
import { SourceForm } from './source-form'

export function AddSourceDialog({ sync, onClose }: { sync: CalendarSync; onClose: () => void }) {
  const [address, setAddress] = useState('')
  const preview = usePreview()
  const add = useAddSource()
  const showAlert = useShowAlert()

  if (!preview.isSuccess) {
    return (
      <Dialog
        open
        size="md"
        title="Add a calendar"
        description="You will see its busy days before anything is blocked."
        onClose={onClose}
      >
        <SourceForm
          preview={preview}
          timeZones={sync.time_zones}
          address={address}
          onAddressChange={setAddress}
        />
      </Dialog>
    )
  }

  const { from, timeZone } = preview.variables
  const { days } = preview.data
  const isLink = typeof from === 'string'

  function save(choices: SourceChoices) {
    const body = { ...choices, time_zone: timeZone, ...(isLink ? { url: from } : { days }) }
    add.mutate(body, {
      onSuccess() {
        showAlert({ text: 'Calendar added' })
        onClose()
      },
    })
  }

  function goBack() {
    add.reset()
    preview.reset()
  }

  return (
    <ChoicesDialog
      title="Check the busy days"
      initial={{ name: suggestCalendarName(from), all_listings: sync.listings.length === 1, listing_ids: [] }}
      listings={sync.listings}
      saving={add}
      saveLabel={isLink ? 'Link calendar' : 'Block these days'}
      onSave={isLink || days.length > 0 ? save : undefined}
      onBack={goBack}
      onClose={onClose}
    >
      <BusyDays days={days} timeZone={timeZone} isLink={isLink} />
    </ChoicesDialog>
  )
}
