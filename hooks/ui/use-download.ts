import { messageOf } from '@/lib/api/api-error'
import { fetchFile } from '@/lib/api/fetch-file'
import { MINUTE_MS } from '@/lib/calendar/durations'
import { useApp, useShowAlert } from './app-context'
import { useSingleMutation } from './use-single-mutation'

/** Saves one of the API's files to the member's device. */
export function useDownload() {
  const { connection } = useApp()
  const showAlert = useShowAlert()

  return useSingleMutation({
    async mutationFn({ url, fileName }: { url: string; fileName: string }) {
      const href = URL.createObjectURL(await fetchFile(connection, url))
      Object.assign(document.createElement('a'), { href, download: fileName }).click()
      // Safari reads the address only once the person agrees to the download.
      setTimeout(() => URL.revokeObjectURL(href), MINUTE_MS)
    },
    onError: (error) => showAlert({ type: 'error', text: messageOf(error) }),
  })
}
