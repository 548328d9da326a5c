import { Button } from '@/components/ui/button'
import { EmptyState } from '@/components/ui/empty-state'
import { Icon } from '@/components/ui/icon'
import { RetryNotice } from '@/components/ui/retry-notice'
import { Spinner } from '@/components/ui/spinner'
import type { Chats } from '@/hooks/messaging/use-chats'
import { CHAT_SEARCH_LENGTH } from '@/lib/messaging/chat'
import { ChatList } from './chat-list'

interface Props {
  found: Chats
  typed: string
  onType: (typed: string) => void
  now: Date
}

export function ChatFinder({ found, typed, onType, now }: Props) {
  const { chats, search, isSearching, hasFailed } = found

  return (
    <>
      <div className="relative mx-4 mt-3 mb-1">
        <span className="pointer-events-none absolute inset-y-0 left-3.5 flex items-center text-muted">
          {isSearching ? <Spinner /> : <Icon name="search-01" />}
        </span>
        <input
          type="search"
          aria-label="Search names and messages"
          placeholder="Search names and messages"
          maxLength={CHAT_SEARCH_LENGTH}
          value={typed}
          className="h-touch w-full rounded-full border border-line-strong pr-4 pl-11 -outline-offset-1 placeholder:text-muted"
          onChange={(event) => onType(event.target.value)}
        />
      </div>
      <div className="min-h-0 overflow-y-auto">
        {chats.length > 0 && <ChatList chats={chats} now={now} />}
        <div role="status">
          {search && chats.length === 0 && !isSearching && !hasFailed && (
            <EmptyState
              icon="search-01"
              title="No chats found"
              description="Try a first name, or a word from a message."
            />
          )}
        </div>
        {hasFailed && (
          <RetryNotice title="Your chats could not be loaded" onRetry={found.tryAgain} className="m-3" />
        )}
        {found.hasMore && (
          <div className="pb-4 text-center">
            <Button variant="secondary" size="sm" loading={found.isLoadingMore} onClick={found.loadMore}>
              Show older chats
            </Button>
          </div>
        )}
      </div>
    </>
  )
}
