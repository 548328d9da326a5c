import { useQuery } from '@tanstack/react-query'
import { useApp } from '@/hooks/app-context'
import { ApiError } from '@/lib/api/api-error'
import { SERVER_ERROR_MESSAGE } from '@/lib/api/envelope'

/** Only the bearer header opens a private photo, and an <img> cannot send one. */
export function usePrivatePhoto(url: string) {
  const { connection } = useApp()
  return useQuery({
    queryKey: ['private-photo', url],
    async queryFn({ signal }) {
      // The token goes to our own API and nowhere else, whatever host the address names.
      const { pathname, search } = new URL(url, location.origin)
      const response = await fetch(connection.baseUrl + pathname + search, {
        headers: { authorization: `Bearer ${connection.token() ?? ''}` },
        signal,
      })
      if (!response.ok) throw new ApiError(response.status, SERVER_ERROR_MESSAGE)
      return response.blob()
    },
    staleTime: Infinity,
  })
}
