import type { ReactNode } from 'react'
import { z } from 'zod'
import { TextField } from '@/components/ui/fields/text-field'
import { FormDialog } from '@/components/ui/form-dialog'
import { useField, useForm } from '@/hooks/ui/use-form'
import type { CalendarSync, SourceChoices } from '@/lib/api/contracts/calendar-sync'
import { CALENDAR_SYNC } from '@/lib/calendar-sync/sync'
import { requiredWords } from '@/lib/forms/rules'
import { ListingPicker } from './listing-picker'

interface ChoicesDialogProps {
  title: string
  initial: SourceChoices
  listings: CalendarSync['listings']
  saving: { isPending: boolean; error: Error | null }
  saveLabel: string
  /** Left out when there is nothing to save. */
  onSave?: (choices: SourceChoices) => void
  onBack?: () => void
  onClose: () => void
  children?: ReactNode
}

const schema = z
  .object({
    name: requiredWords('Give the calendar a name'),
    all_listings: z.boolean(),
    listing_ids: z.array(z.number()),
  })
  .refine(({ all_listings, listing_ids }) => all_listings || listing_ids.length > 0, {
    path: ['listing_ids'],
    error: 'Choose at least one listing',
  })

/** Names a calendar and picks the listings that it blocks. */
export function ChoicesDialog(props: ChoicesDialogProps) {
  const { title, initial, listings, saving, saveLabel, onSave, onBack, onClose, children } = props
  const form = useForm({ schema, defaultValues: initial })
  const all = useField(form, 'all_listings', { deps: 'listing_ids' })
  const chosen = useField(form, 'listing_ids')

  return (
    <FormDialog
      open
      size="md"
      title={title}
      onClose={onClose}
      back={{ label: onBack ? 'Back' : 'Cancel', onClick: onBack ?? onClose }}
      submitLabel={saveLabel}
      form={form}
      onSubmit={(choices) => onSave?.(choices)}
      disabled={!onSave}
      isPending={saving.isPending}
      error={saving.error}
    >
      {children}
      {onSave && (
        <>
          <TextField label="Name" maxLength={CALENDAR_SYNC.nameLength} {...form.field('name')} />
          <ListingPicker listings={listings} all={all} chosen={chosen} />
        </>
      )}
    </FormDialog>
  )
}
