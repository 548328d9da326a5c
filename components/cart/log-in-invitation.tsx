'use client'

import { Button } from '@/components/ui/button'
import { ButtonLink } from '@/components/ui/button-link'
import { EmptyState } from '@/components/ui/empty-state'
import { useOpenPopup } from '@/hooks/ui/app-context'
import { routes } from '@/lib/routes/routes'

export function LogInInvitation() {
  const openPopup = useOpenPopup()
  return (
    <EmptyState
      icon="shopping-cart-01"
      headingAs="h1"
      title="Log in to see your cart"
      description="Your cart is saved with your account, so it follows you from phone to desk."
      action={
        <>
          <Button onClick={() => openPopup({ name: 'login' })}>Log in</Button>
          <ButtonLink href={routes.search} variant="secondary">
            Keep browsing
          </ButtonLink>
        </>
      }
      className="py-24"
    />
  )
}
