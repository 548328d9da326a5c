import { useQuery } from '@tanstack/react-query'
import { useApp } from '@/hooks/ui/app-context'
import { fetchFile } from '@/lib/api/fetch-file'

export function usePrivatePhoto(url: string) {
  const { connection } = useApp()
  return useQuery({
    queryKey: ['private-photo', url],
    queryFn: ({ signal }) => fetchFile(connection, url, signal),
    staleTime: Infinity,
  })
}
