import { useRef } from 'react'
import { AppLink } from '@/components/ui/app-link'
import { Avatar } from '@/components/ui/avatar'
import { Button } from '@/components/ui/button'
import { EmptyState } from '@/components/ui/empty-state'
import { Icon } from '@/components/ui/icon'
import { Notice } from '@/components/ui/notice'
import { useMarkRead } from '@/hooks/messages/use-mark-read'
import { useThread } from '@/hooks/messages/use-thread'
import type { PublicMember } from '@/lib/api/contracts/accounts'
import type { Chat, ChatMessage } from '@/lib/api/contracts/messaging'
import { routes } from '@/lib/routes'
import { Composer } from './composer'
import { MessageList } from './message-list'

export interface OpenChat {
  chat: Chat
  latestPage: ChatMessage[]
}

function ConversationHeader({ other }: { other: PublicMember }) {
  return (
    <div className="flex h-16 shrink-0 items-center gap-3 border-b px-2 lg:h-header lg:px-6">
      <AppLink
        href={routes.messages}
        aria-label="All messages"
        className="-mr-2 grid size-touch shrink-0 place-items-center rounded-full hover:bg-ink/6 lg:hidden"
      >
        <Icon name="arrow-left-02" />
      </AppLink>
      <Avatar name={other.name} src={other.avatar} />
      <div className="min-w-0">
        <h2 className="truncate font-semibold">{other.name}</h2>
        <p className="text-xs text-muted">
          {other.is_stripe_verified && 'Identity verified · '}Joined in {other.register_year}
        </p>
      </div>
    </div>
  )
}

export function Conversation({ chat: { id, member: other }, latestPage }: OpenChat) {
  const { messages, hasEarlier, isOutOfTouch, loadEarlier } = useThread(id, latestPage)
  const scroller = useRef<HTMLDivElement>(null)
  useMarkRead(id, messages.at(-1)?.id)

  function showLatest() {
    if (scroller.current) scroller.current.scrollTop = 0
  }

  return (
    <div className="flex min-w-0 flex-1 flex-col">
      <ConversationHeader other={other} />
      {isOutOfTouch && (
        <Notice tone="warning" className="m-3">
          New messages cannot be fetched right now. We will keep trying.
        </Notice>
      )}
      {/* A reversed column scrolls from its end, so it opens at the latest message and holds still as earlier ones load. */}
      <div
        ref={scroller}
        role="log"
        aria-label={`Conversation with ${other.name}`}
        tabIndex={0}
        className="flex min-h-0 flex-1 flex-col-reverse overflow-y-auto overscroll-contain p-4 -outline-offset-2 lg:px-6"
      >
        <div>
          {hasEarlier && (
            <div className="pb-2 text-center">
              <Button
                variant="secondary"
                size="sm"
                loading={loadEarlier.isPending}
                onClick={() => loadEarlier.mutate()}
              >
                Load earlier messages
              </Button>
              {loadEarlier.isError && (
                <p role="alert" className="mt-2 text-sm text-danger">
                  Earlier messages could not be loaded. Try again.
                </p>
              )}
            </div>
          )}
          {messages.length > 0 ? (
            <MessageList messages={messages} other={other} />
          ) : (
            <EmptyState
              icon="bubble-chat"
              headingAs="h3"
              title="Say hello"
              description="Ask a question or arrange the pickup."
            />
          )}
        </div>
      </div>
      <Composer chatId={id} recipient={other.name} onSent={showLatest} />
    </div>
  )
}
