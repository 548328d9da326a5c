import { ListingSummary } from '@/components/listings/own/listing-summary'
import { Button } from '@/components/ui/button'
import { Dialog } from '@/components/ui/dialog'
import { Notice } from '@/components/ui/notice'
import { TextLink } from '@/components/ui/text-link'
import { useDraft } from '@/hooks/listings/wizard/use-draft'
import { useGoTo } from '@/hooks/ui/use-go-to'
import { useIsHydrated } from '@/hooks/ui/use-is-hydrated'
import { clearDraft } from '@/lib/listings/drafts/draft-storage'
import { LISTING_MESSAGES } from '@/lib/listings/messages'
import { routes } from '@/lib/routes/routes'

export function CreatedPopup() {
  const goTo = useGoTo()
  const { slot, draft } = useDraft()
  const { saved, values } = draft
  if (!useIsHydrated() || !saved) return null

  const isLive = saved.status === 'public'
  // Back would otherwise return to this page of a draft that is gone, and be told that it lacks a title.
  const leaveFor = (path: string) => () => {
    clearDraft(slot)
    goTo(path, 'replace')
  }

  return (
    <Dialog
      open
      title="Awesome!"
      description={isLive ? LISTING_MESSAGES.published : LISTING_MESSAGES.savedAsDraft}
      onClose={leaveFor(routes.listings)}
      footer={
        <>
          <Button variant="secondary" onClick={leaveFor(routes.listings)}>
            Close
          </Button>
          <Button className="whitespace-nowrap" onClick={leaveFor(routes.addNew)}>
            Add new listing
          </Button>
        </>
      }
    >
      {isLive && (
        <ListingSummary name={values.name} photo={values.photos?.[0]}>
          <TextLink
            href={routes.listing({ type: slot.type, slug: String(saved.id) })}
            replace
            className="text-sm"
            onClick={() => clearDraft(slot)}
          >
            View listing
          </TextLink>
        </ListingSummary>
      )}
      {saved.refusal && (
        <Notice tone="warning" title="It could not be published">
          <p className="whitespace-pre-line">{saved.refusal}</p>
        </Notice>
      )}
    </Dialog>
  )
}
