import { useEffect, useRef } from 'react'
import { ButtonLink } from '@/components/ui/button-link'
import { EmptyState } from '@/components/ui/empty-state'
import { routes } from '@/lib/routes'

export function RequestSent({ chatLink }: { chatLink: string }) {
  const notice = useRef<HTMLDivElement>(null)

  // The form that had the focus is gone, and it may have been far down the page.
  useEffect(() => {
    notice.current?.focus({ preventScroll: true })
    scrollTo({ top: 0 })
  }, [])

  return (
    <div ref={notice} role="status" tabIndex={-1} className="animate-rise-in outline-none">
      <EmptyState
        icon="tick-02"
        headingAs="h1"
        title="Request sent"
        description="The amount is held on your card and charged only if the owner accepts. We will e-mail you as soon as they answer."
        action={
          <>
            <ButtonLink href={routes.rentals}>Go to Rentals</ButtonLink>
            <ButtonLink href={chatLink} variant="secondary" icon="bubble-chat">
              Message the owner
            </ButtonLink>
          </>
        }
        className="py-24"
      />
    </div>
  )
}
