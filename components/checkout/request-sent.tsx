import { useEffect, useRef } from 'react'
import { ButtonLink } from '@/components/ui/button-link'
import { Container } from '@/components/ui/container'
import { EmptyState } from '@/components/ui/empty-state'
import type { CartGroup } from '@/lib/api/contracts/cart'
import { routes } from '@/lib/routes/routes'
import { CheckoutSummary } from './checkout-summary'

interface RequestSentProps {
  chatLink: string
  /** Missing on the way back from a bank's page, if the order was placed first. */
  group?: CartGroup
}

export function RequestSent({ chatLink, group }: RequestSentProps) {
  const notice = useRef<HTMLDivElement>(null)

  // The form that had the focus is gone, and it may have been far down the page.
  useEffect(() => {
    notice.current?.focus({ preventScroll: true })
    scrollTo({ top: 0 })
  }, [])

  return (
    <Container className="pb-16">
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
          className="px-0! pt-12 pb-10 lg:pt-16"
        />
      </div>
      {group && <CheckoutSummary group={group} className="mx-auto max-w-md" />}
    </Container>
  )
}
