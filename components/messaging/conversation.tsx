'use client'

import { Button } from '@/components/ui/button'
import { EmptyState } from '@/components/ui/empty-state'
import { RetryNotice } from '@/components/ui/retry-notice'
import { Spinner } from '@/components/ui/spinner'
import { useChat } from '@/hooks/messaging/use-chat'
import { useHistoryScroll } from '@/hooks/messaging/use-history-scroll'
import { useMarkRead } from '@/hooks/messaging/use-mark-read'
import { useOutbox } from '@/hooks/messaging/use-outbox'
import { useThread } from '@/hooks/messaging/use-thread'
import { useIsCutOff } from '@/hooks/ui/use-is-cut-off'
import type { ChatDetails, ChatMessage } from '@/lib/api/contracts/messaging'
import { ClosedComposer } from './closed-composer'
import { Composer } from './composer'
import { ConversationHeader } from './conversation-header'
import { MessageList } from './message-list'

type Thread = ReturnType<typeof useThread>

function ConnectionState({ thread }: { thread: Thread }) {
  if (useIsCutOff()) {
    return (
      <p
        role="status"
        className="flex items-center justify-center gap-2 bg-warning-soft px-4 py-1.5 text-sm text-ink-soft"
      >
        <Spinner className="size-3.5" /> Reconnecting. Messages may be delayed.
      </p>
    )
  }
  return (
    thread.hasFailed && (
      <RetryNotice
        tone="warning"
        title="New messages could not be fetched"
        onRetry={thread.tryAgain}
        className="m-3"
      />
    )
  )
}

function EarlierMessages({ loading }: { loading: Thread['loadEarlier'] }) {
  return (
    <div className="pb-2 text-center [overflow-anchor:none]">
      <Button variant="secondary" size="sm" loading={loading.isPending} onClick={() => loading.mutate()}>
        Load earlier messages
      </Button>
      {loading.isError && (
        <p role="alert" className="mt-2 text-sm text-danger">
          Earlier messages could not be loaded. Try again.
        </p>
      )}
    </div>
  )
}

interface Props {
  initialChat: ChatDetails
  latestPage: ChatMessage[]
}

export function Conversation({ initialChat, latestPage }: Props) {
  const chat = useChat(initialChat)
  const thread = useThread(chat.id, latestPage)
  const { messages, hasEarlier, loadEarlier } = thread
  const { outbox, waiting } = useOutbox(chat.id)
  const lastId = messages.at(-1)?.id
  const { scroller, onScroll, showLatest, isAway, hasMissed } = useHistoryScroll(lastId, () => {
    if (hasEarlier && !loadEarlier.isPending && !loadEarlier.isError) loadEarlier.mutate()
  })
  useMarkRead(chat.id, lastId)

  return (
    <div className="flex min-w-0 flex-1 flex-col">
      <ConversationHeader chat={chat} />
      <ConnectionState thread={thread} />
      <div className="relative flex min-h-0 flex-1">
        {/* A reversed column scrolls from its end, so it opens at the latest message and holds still as earlier ones load. */}
        <div
          ref={scroller}
          role="log"
          aria-label={`Conversation with ${chat.member.name}`}
          tabIndex={0}
          className="flex min-w-0 flex-1 flex-col-reverse overflow-y-auto overscroll-contain p-4 -outline-offset-2 lg:px-6"
          onScroll={onScroll}
        >
          {messages.length + waiting.length > 0 ? (
            <div>
              {hasEarlier && <EarlierMessages loading={loadEarlier} />}
              <MessageList chat={chat} messages={messages} waiting={waiting} outbox={outbox} />
            </div>
          ) : (
            <EmptyState
              icon="bubble-chat"
              headingAs="h3"
              title="Say hello"
              description="Ask a question or arrange the pickup."
              className="my-auto py-4"
            />
          )}
        </div>
        {isAway && (
          <Button
            variant={hasMissed ? 'primary' : 'secondary'}
            size="sm"
            icon="arrow-down-01"
            className="absolute bottom-3 left-1/2 -translate-x-1/2 shadow-card"
            onClick={showLatest}
          >
            {hasMissed ? 'New messages' : 'Latest'}
          </Button>
        )}
      </div>
      {chat.can_send && chat.is_blocked && (
        <p role="status" className="border-t bg-canvas px-4 py-2 text-center text-sm text-muted">
          <span className="font-semibold text-ink">You have blocked this member.</span> You can both write
          while an order between you is open.
        </p>
      )}
      {chat.can_send ? (
        <Composer chat={chat} outbox={outbox} onSend={showLatest} />
      ) : (
        <ClosedComposer chat={chat} />
      )}
    </div>
  )
}
