import { useEditSource } from '@/hooks/calendar-sync/use-calendar-sync'
import type { CalendarSource, CalendarSync } from '@/lib/api/contracts/calendar-sync'
import { ChoicesDialog } from './choices-dialog'

interface EditSourceDialogProps {
  source: CalendarSource
  listings: CalendarSync['listings']
  onClose: () => void
}

export function EditSourceDialog({ source, listings, onClose }: EditSourceDialogProps) {
  const { id, name, all_listings, listing_ids } = source
  const edit = useEditSource(id)
  return (
    <ChoicesDialog
      title="Edit calendar"
      initial={{ name, all_listings, listing_ids }}
      listings={listings}
      saving={edit}
      saveLabel="Save"
      onSave={(choices) => edit.mutate(choices, { onSuccess: onClose })}
      onClose={onClose}
    />
  )
}
