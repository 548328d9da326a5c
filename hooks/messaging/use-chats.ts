import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query'
import { useApi } from '@/hooks/ui/app-context'
import { useDebounced } from '@/hooks/ui/use-debounced'
import type { Chat } from '@/lib/api/contracts/messaging'
import type { Page } from '@/lib/api/envelope'

const TYPING_PAUSE_MS = 250

export function useChats(firstPage: Page<Chat>, typed: string) {
  const api = useApi()
  const search = useDebounced(typed.trim(), TYPING_PAUSE_MS)
  const query = useInfiniteQuery({
    queryKey: ['chats', search],
    queryFn: ({ pageParam: page, signal }) =>
      api('GET /api/chats', { query: { q: search || undefined, page }, signal }),
    initialPageParam: 1,
    getNextPageParam: ({ meta }) => (meta.current_page < meta.last_page ? meta.current_page + 1 : undefined),
    initialData: search ? undefined : { pages: [firstPage], pageParams: [1] },
    placeholderData: keepPreviousData,
  })

  // A new message pushes chats down the list, and one may cross into the next page between two fetches.
  const byId = new Map(
    query.data?.pages.flatMap(({ items }) => items.map((chat) => [chat.id, chat] as const)),
  )
  return {
    chats: [...byId.values()],
    search,
    isSearching: query.isPlaceholderData,
    hasFailed: query.isLoadingError || query.isFetchNextPageError,
    hasMore: query.hasNextPage,
    isLoadingMore: query.isFetchingNextPage,
    loadMore: () => void query.fetchNextPage(),
    tryAgain: () => void query.refetch(),
  }
}

export type Chats = ReturnType<typeof useChats>
