import { z } from 'zod'
import { Dialog } from '@/components/ui/dialog'
import { useAddSource, usePreview } from '@/hooks/calendar-sync/use-calendar-sync'
import { useShowAlert } from '@/hooks/ui/app-context'
import { useForm } from '@/hooks/ui/use-form'
import type { CalendarSync, SourceChoices } from '@/lib/api/contracts/calendar-sync'
import { suggestCalendarName } from '@/lib/calendar-sync/providers'
import { BusyDays } from './busy-days'
import { ChoicesDialog } from './choices-dialog'
import { SourceForm } from './source-form'

const schema = z.object({ from: z.string(), timeZone: z.string() })

export function AddSourceDialog({ sync, onClose }: { sync: CalendarSync; onClose: () => void }) {
  // The address is not kept, because anybody who has it can read the calendar.
  const form = useForm({ schema, defaultValues: { from: '', timeZone: sync.time_zones[0] ?? '' } })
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
        <SourceForm preview={preview} timeZones={sync.time_zones} form={form} />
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
