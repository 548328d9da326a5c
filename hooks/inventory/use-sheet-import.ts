import { useQuery, useQueryClient } from '@tanstack/react-query'
import { useApi } from '@/hooks/ui/app-context'
import { useSingleMutation } from '@/hooks/ui/use-single-mutation'
import { ApiError } from '@/lib/api/api-error'
import type { ImportProgress } from '@/lib/api/contracts/inventory'
import { SECOND_MS } from '@/lib/calendar/durations'
import { SHEET_BYTES, SHEET_TOO_LARGE } from '@/lib/inventory/limits'

const IMPORT = 'POST /api/settings/listings/import'

/** A copy in memory, so that what is imported is what was previewed even if the file is saved again meanwhile. */
async function copySheet(file: File) {
  if (file.size > SHEET_BYTES) throw new ApiError(422, SHEET_TOO_LARGE)
  return new File([await file.arrayBuffer()], file.name)
}

/** The way from a chosen file to its preview and its import. Progress is the server's, so it survives a reload. */
export function useSheetImport(initialProgress: ImportProgress | null) {
  const api = useApi()
  const queryClient = useQueryClient()
  async function showProgress(progress: ImportProgress | null) {
    await queryClient.cancelQueries({ queryKey: ['inventory-import'] })
    queryClient.setQueryData(['inventory-import'], progress)
  }

  const progress = useQuery({
    queryKey: ['inventory-import'],
    queryFn: ({ signal }) => api('GET /api/settings/listings/import', { signal }),
    initialData: initialProgress,
    staleTime: 0,
    refetchInterval: ({ state }) => state.data?.status === 'running' && SECOND_MS,
  })

  const reading = useSingleMutation({
    async mutationFn(chosen: File) {
      const file = await copySheet(chosen)
      return { file, preview: await api(IMPORT, { query: { dry_run: '1' }, files: { file } }) }
    },
  })

  const starting = useSingleMutation({
    mutationFn: (file: File) => api(IMPORT, { query: {}, files: { file } }),
    async onSuccess(started) {
      await showProgress(started.progress)
      reading.reset()
    },
    // It may have started although its answer was lost, or be running from another tab.
    onError: () => void progress.refetch(),
  })

  const stopping = useSingleMutation({
    mutationFn: () => api('DELETE /api/settings/listings/import'),
    onSuccess: showProgress,
  })

  return { progress, reading, starting, stopping }
}
