import type { QueryClient } from '@tanstack/react-query'

/** The key of a mutation by which a member ends their own login, and which then loads the next page itself. */
export const LEAVING = ['leaving']

/** The socket closes before the answer comes, which would otherwise pass for a login that had lapsed. */
export const isLeaving = (queryClient: QueryClient) =>
  queryClient
    .getMutationCache()
    .findAll({ mutationKey: LEAVING })
    .some(({ state }) => state.status !== 'error')
