'use client'

import { usePathname } from 'next/navigation'
import { AppLink } from '@/components/ui/app-link'
import { Avatar } from '@/components/ui/avatar'
import type { IconName } from '@/components/ui/icon-names'
import { useAppStore, useOpenPopup, useProfile } from '@/hooks/ui/app-context'
import { routes } from '@/lib/routes/routes'
import { AccountMenu } from './account-menu'
import { BadgedIcon } from './badged-icon'

// Reversed, so that the name is read before the count that sits above it.
const TAB_STYLE =
  'flex size-full flex-col-reverse items-center justify-center gap-1.5 rounded-control pb-2 text-xs font-semibold text-muted -outline-offset-4 aria-expanded:text-accent aria-[current]:text-accent'

export function BottomBar() {
  const pathname = usePathname()
  const profile = useProfile()
  const openPopup = useOpenPopup()
  const groupCount = useAppStore('cart', (cart) => cart.groupCount)
  const unread = useAppStore('counters', (counters) => counters.messagesCount)

  const tab = (href: string, icon: IconName, label: string, count?: number, counted?: string) => (
    <AppLink
      href={href}
      aria-current={href === pathname ? 'page' : undefined}
      className={TAB_STYLE}
      onClick={(event) => href === pathname && event.preventDefault()}
    >
      {label} <BadgedIcon name={icon} count={count} label={counted} />
    </AppLink>
  )

  return (
    <nav
      aria-label="Main"
      className="fixed inset-x-0 bottom-0 z-header grid h-bottom-bar grid-cols-5 border-t bg-surface px-1 has-data-menu:z-dropdown lg:hidden print:hidden"
    >
      {tab(routes.home, 'home-01', 'Home')}
      {tab(routes.catalogue, 'grid-view', 'Catalogue')}
      {tab(routes.cart, 'shopping-cart-01', 'Cart', groupCount)}
      {tab(routes.messages, 'bubble-chat', 'Messenger', unread, 'unread')}
      {profile ? (
        <AccountMenu
          profile={profile}
          className={TAB_STYLE}
          panel={{
            side: 'top',
            sideOffset: 1,
            className: 'h-(--radix-popover-content-available-height) w-screen pt-4',
          }}
        >
          Profile <Avatar name={profile.name} src={profile.avatar} size="xs" />
        </AccountMenu>
      ) : (
        <button type="button" className={TAB_STYLE} onClick={() => openPopup({ name: 'login' })}>
          Profile <BadgedIcon name="user-circle" />
        </button>
      )}
    </nav>
  )
}
