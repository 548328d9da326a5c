import { useQuery, useQueryClient } from '@tanstack/react-query'
import { useApp } from '@/hooks/app-context'
import { useSingleMutation } from '@/hooks/shell/use-single-mutation'
import type { ImportProgress } from '@/lib/api/contracts/inventory'
import { SECOND_MS } from '@/lib/durations'
import { copySheet, uploadSheet } from '@/lib/inventory/transfer'

const PROGRESS = ['inventory-import']

/** The way from a chosen file to its preview and its import. Progress is the server's, so it survives a reload. */
export function useSheetImport(initialProgress: ImportProgress | null) {
  const { api, connection } = useApp()
  const queryClient = useQueryClient()
  async function showProgress(progress: ImportProgress | null) {
    await queryClient.cancelQueries({ queryKey: PROGRESS })
    queryClient.setQueryData(PROGRESS, progress)
  }

  const progress = useQuery({
    queryKey: PROGRESS,
    queryFn: ({ signal }) => api('GET /api/settings/listings/import', { signal }),
    initialData: initialProgress,
    staleTime: 0,
    refetchInterval: ({ state }) => state.data?.status === 'running' && SECOND_MS,
  })

  const reading = useSingleMutation({
    networkMode: 'always',
    async mutationFn(chosen: File) {
      const file = await copySheet(chosen)
      return { file, preview: await uploadSheet(connection, file, { isDryRun: true }) }
    },
  })

  const starting = useSingleMutation({
    networkMode: 'always',
    mutationFn: (file: File) => uploadSheet(connection, file, { isDryRun: false }),
    async onSuccess(started) {
      await showProgress(started.progress)
      reading.reset()
    },
    // It may have started although its answer was lost, or be running from another tab.
    onError: () => void progress.refetch(),
  })

  const stopping = useSingleMutation({
    networkMode: 'always',
    mutationFn: () => api('DELETE /api/settings/listings/import'),
    onSuccess: showProgress,
  })

  return { progress, reading, starting, stopping }
}
