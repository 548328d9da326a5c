'use client'

import clsx from 'clsx'
import { usePathname } from 'next/navigation'
import { useState, type ReactNode } from 'react'
import { ButtonLink } from '@/components/ui/button-link'
import { Container } from '@/components/ui/container'
import { EmptyState } from '@/components/ui/empty-state'
import { useChats } from '@/hooks/messaging/use-chats'
import type { Chat } from '@/lib/api/contracts/messaging'
import type { Page } from '@/lib/api/envelope'
import { routes } from '@/lib/routes/routes'
import { ChatFinder } from './chat-finder'

interface Props {
  firstPage: Page<Chat>
  now: Date
  children: ReactNode
}

function NoChats() {
  return (
    <div data-fills-window>
      <EmptyState
        icon="bubble-chat"
        headingAs="h1"
        title="No messages yet"
        description="Ask an owner a question from their listing, or request a rental, and the conversation opens here."
        action={<ButtonLink href={routes.search}>Find gear and studios</ButtonLink>}
        className="py-24"
      />
    </div>
  )
}

export function MessagesScreen({ firstPage, now, children }: Props) {
  const [typed, setTyped] = useState('')
  const found = useChats(firstPage, typed)
  const isOpen = usePathname() !== routes.messages
  if (found.chats.length === 0 && !found.search && !isOpen) return <NoChats />

  return (
    // Fills the window between the header, with the demo's strip above it, and the bottom bar.
    <Container
      data-fills-window
      className="h-[calc(100dvh-var(--strip,0px)-var(--banner,0px)-theme(spacing.header)-var(--bar))] min-h-56 [--bar:theme(spacing.bottom-bar)] max-lg:px-0! lg:py-6 lg:[--bar:0px]"
    >
      <div className="flex h-full overflow-hidden bg-surface lg:rounded-card lg:border lg:shadow-card">
        <div
          className={clsx(
            'flex min-w-0 flex-col lg:w-90 lg:shrink-0 lg:border-r',
            !isOpen && 'max-lg:flex-1',
          )}
        >
          <h1
            className={clsx(
              'flex h-header shrink-0 items-center border-b px-5 text-heading',
              isOpen && 'max-lg:sr-only',
            )}
          >
            Messages
          </h1>
          <nav
            aria-label="Conversations"
            className={clsx('flex min-h-0 flex-col', isOpen && 'max-lg:hidden')}
          >
            <ChatFinder found={found} typed={typed} onType={setTyped} now={now} />
          </nav>
        </div>
        {children}
      </div>
    </Container>
  )
}
