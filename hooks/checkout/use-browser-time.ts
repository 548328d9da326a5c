import { useQuery } from '@tanstack/react-query'

/**
 * Converts the server's instants to the browser's clock, which may be wrong, or behind the demo's.
 * The difference is cached because the Back button shows a page again with its old `serverNow`.
 */
export function useBrowserTime(serverNow: string) {
  const measure = () => Date.parse(serverNow) - Date.now()
  const { data: serverLeadMs } = useQuery({
    queryKey: ['server-lead', serverNow],
    queryFn: measure,
    initialData: measure,
    staleTime: 'static',
    gcTime: Infinity,
  })
  return (instant: string) => Date.parse(instant) - serverLeadMs
}
