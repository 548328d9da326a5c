'use client'

import { AccountMenu } from '@/components/shell/navigation/account-menu'
import { BadgedIcon } from '@/components/shell/navigation/badged-icon'
import { AppLink } from '@/components/ui/app-link'
import { Avatar } from '@/components/ui/avatar'
import { Button } from '@/components/ui/button'
import { Icon } from '@/components/ui/icon'
import { useBadgeFeed } from '@/hooks/shell/use-badge-feed'
import { useAppStore, useOpenPopup, useProfile } from '@/hooks/ui/app-context'
import { routes } from '@/lib/routes/routes'

const ICON_LINK_STYLE = 'grid size-touch place-items-center rounded-full transition-colors hover:bg-ink/6'

export function HeaderActions() {
  useBadgeFeed()
  const profile = useProfile()
  const openPopup = useOpenPopup()
  const groupCount = useAppStore('cart', (cart) => cart.groupCount)
  const unread = useAppStore('counters', (counters) => counters.messagesCount)

  return (
    <>
      <AppLink href={routes.cart} className={ICON_LINK_STYLE}>
        <span className="sr-only">Cart</span> <BadgedIcon name="shopping-cart-01" count={groupCount} />
      </AppLink>
      <AppLink href={routes.messages} className={ICON_LINK_STYLE}>
        <span className="sr-only">Messages</span>{' '}
        <BadgedIcon name="bubble-chat" count={unread} label="unread" />
      </AppLink>
      {profile ? (
        <AccountMenu
          profile={profile}
          className="ml-2 flex h-touch items-center gap-1.5 rounded-full border bg-surface pr-2.5 pl-1.5 shadow-card hover:border-ink/40"
          panel={{
            align: 'end',
            sideOffset: 8,
            className: 'max-h-[calc(100dvh-10rem)] w-avatar-menu rounded-card border shadow-overlay',
          }}
        >
          <span className="sr-only">Account menu</span>
          <Avatar name={profile.name} src={profile.avatar} size="sm" />
          <Icon name="arrow-down-01" className="size-4" />
        </AccountMenu>
      ) : (
        <Button className="ml-2" onClick={() => openPopup({ name: 'login' })}>
          Log in
        </Button>
      )}
    </>
  )
}
