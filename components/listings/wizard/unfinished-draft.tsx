import { useState } from 'react'
import { ListingSummary } from '@/components/listings/own/listing-summary'
import { Button } from '@/components/ui/button'
import { ButtonLink } from '@/components/ui/button-link'
import { Card } from '@/components/ui/card'
import { ConfirmDialog } from '@/components/ui/confirm-dialog'
import { clearDraft, readDraft, type DraftSlot } from '@/lib/listings/drafts/draft-storage'
import { lastPageOf, pagePath } from '@/lib/listings/steps'

export function UnfinishedDraft(slot: DraftSlot) {
  const [draft, setDraft] = useState(() => readDraft(slot))
  const [isConfirming, setIsConfirming] = useState(false)
  if (!draft?.values.name || draft.saved) return null

  function discard() {
    clearDraft(slot)
    setDraft(null)
  }

  return (
    <Card
      as="section"
      aria-label={`Unfinished ${slot.type} listing`}
      className="mt-4 flex flex-wrap items-center gap-3 border-dashed border-ink/25 bg-transparent shadow-none sm:p-4"
    >
      <div className="min-w-0 flex-1 basis-56">
        <h2 className="truncate font-semibold">{draft.values.name}</h2>
        <p className="mt-0.5 text-sm text-muted">
          Unfinished {slot.type} listing, at step {draft.currentPage} of {lastPageOf(slot.type)}
        </p>
      </div>
      <ButtonLink variant="secondary" href={pagePath(slot.type, draft.currentPage)}>
        Continue
      </ButtonLink>
      <Button variant="ghost" onClick={() => setIsConfirming(true)}>
        Discard
      </Button>
      <ConfirmDialog
        open={isConfirming}
        title="Discard this draft?"
        description="Everything you entered for it will be deleted."
        confirmLabel="Discard draft"
        destructive
        onConfirm={discard}
        onClose={() => setIsConfirming(false)}
      >
        <ListingSummary name={draft.values.name} photo={draft.values.photos?.[0]} />
      </ConfirmDialog>
    </Card>
  )
}
