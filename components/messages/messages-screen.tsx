'use client'

import clsx from 'clsx'
import { ButtonLink } from '@/components/ui/button-link'
import { Container } from '@/components/ui/container'
import { EmptyState } from '@/components/ui/empty-state'
import { useSettings } from '@/hooks/app-context'
import { useChats } from '@/hooks/messages/use-chats'
import type { Chat } from '@/lib/api/contracts/messaging'
import { routes } from '@/lib/routes'
import { ChatList } from './chat-list'
import { Conversation, type OpenChat } from './conversation'

interface Props {
  initialChats: Chat[]
  open?: OpenChat
  now: Date
}

function NoChats() {
  return (
    <EmptyState
      icon="bubble-chat"
      headingAs="h1"
      title="No messages yet"
      description="When you request a rental, or someone requests yours, a conversation opens here."
      action={<ButtonLink href={routes.search}>Find gear and studios</ButtonLink>}
      className="py-24"
    />
  )
}

export function MessagesScreen({ initialChats, open, now }: Props) {
  const chats = useChats(initialChats)
  const { isDemo } = useSettings()
  if (chats.length === 0 && !open) return <NoChats />

  return (
    // Fills the window between the header, with the demo's strip above it, and the bottom bar.
    <Container
      data-fills-window
      className={clsx(
        'h-[calc(100dvh-var(--strip)-var(--banner,0px)-theme(spacing.header)-var(--bar))] min-h-80 [--bar:theme(spacing.bottom-bar)] max-lg:px-0! lg:py-6 lg:[--bar:0px]',
        isDemo ? '[--strip:2.75rem] sm:[--strip:1.75rem]' : '[--strip:0px]',
      )}
    >
      <div className="flex h-full overflow-hidden bg-surface lg:rounded-card lg:border lg:shadow-card">
        <div
          className={clsx('flex min-w-0 flex-col lg:w-90 lg:shrink-0 lg:border-r', !open && 'max-lg:flex-1')}
        >
          <h1
            className={clsx(
              'flex h-header shrink-0 items-center border-b px-5 text-heading',
              open && 'max-lg:sr-only',
            )}
          >
            Messages
          </h1>
          <nav aria-label="Conversations" className={clsx('overflow-y-auto', open && 'max-lg:hidden')}>
            <ChatList chats={chats} openChatId={open?.chat.id} now={now} />
          </nav>
        </div>
        {open ? (
          <Conversation key={open.chat.id} {...open} />
        ) : (
          <EmptyState
            icon="bubble-chat"
            title="Choose a conversation"
            description="Messages and updates about your rentals appear here."
            className="flex-1 justify-center max-lg:hidden"
          />
        )}
      </div>
    </Container>
  )
}
