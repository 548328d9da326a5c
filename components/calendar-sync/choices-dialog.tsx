import { useId, useState, type ReactNode, type SubmitEvent } from 'react'
import { Button } from '@/components/ui/button'
import { Dialog } from '@/components/ui/dialog'
import { TextField } from '@/components/ui/fields/text-field'
import { Notice } from '@/components/ui/notice'
import { useErrorFocus } from '@/hooks/ui/use-error-focus'
import { messageOf } from '@/lib/api/api-error'
import type { CalendarSync, SourceChoices } from '@/lib/api/contracts/calendar-sync'
import { CALENDAR_SYNC } from '@/lib/calendar-sync/sync'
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

/** Names a calendar and picks the listings that it blocks. */
export function ChoicesDialog(props: ChoicesDialogProps) {
  const { title, initial, listings, saving, saveLabel, onSave, onBack, onClose, children } = props
  const formId = useId()
  const { formRef, focusError } = useErrorFocus()
  const [choices, setChoices] = useState(initial)
  const [wasTried, setTried] = useState(false)
  const hasName = choices.name.trim() !== ''
  const hasListings = choices.all_listings || choices.listing_ids.length > 0

  function submit(event: SubmitEvent) {
    event.preventDefault()
    setTried(true)
    if (hasName && hasListings) onSave?.(choices)
    else focusError()
  }

  return (
    <Dialog
      open
      size="md"
      title={title}
      dismissible={!saving.isPending}
      onClose={onClose}
      footer={
        <>
          <Button variant="secondary" disabled={saving.isPending} onClick={onBack ?? onClose}>
            {onBack ? 'Back' : 'Cancel'}
          </Button>
          <Button type="submit" form={formId} disabled={!onSave} loading={saving.isPending}>
            {saveLabel}
          </Button>
        </>
      }
    >
      <form ref={formRef} id={formId} noValidate onSubmit={submit} className="space-y-5">
        {saving.error && <Notice tone="error">{messageOf(saving.error)}</Notice>}
        {children}
        {onSave && (
          <>
            <TextField
              label="Name"
              maxLength={CALENDAR_SYNC.nameLength}
              value={choices.name}
              error={wasTried && !hasName ? 'Give the calendar a name' : undefined}
              onChange={({ target }) => setChoices({ ...choices, name: target.value })}
            />
            <ListingPicker
              listings={listings}
              value={choices}
              error={wasTried && !hasListings ? 'Choose at least one listing' : undefined}
              onChange={(picked) => setChoices({ ...choices, ...picked })}
            />
          </>
        )}
      </form>
    </Dialog>
  )
}
