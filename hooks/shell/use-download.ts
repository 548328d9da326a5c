import { useApp, useShowAlert } from '@/hooks/app-context'
import { messageOf } from '@/lib/api/api-error'
import { unwrap } from '@/lib/api/client'
import type { Call } from '@/lib/api/contracts'
import { MINUTE_MS } from '@/lib/durations'
import { useSingleMutation } from './use-single-mutation'

interface Download {
  query?: Record<string, string>
  fileName: string
}

function saveFile(blob: Blob, fileName: string) {
  const href = URL.createObjectURL(blob)
  Object.assign(document.createElement('a'), { href, download: fileName }).click()
  // Safari reads the address only once its own prompt has been answered.
  setTimeout(() => URL.revokeObjectURL(href), MINUTE_MS)
}

/** Saves the file that a call answers with. Only the bearer header opens it, and a link cannot send one. */
export function useDownload(call: Extract<Call, `GET ${string}`>) {
  const { connection } = useApp()
  const showAlert = useShowAlert()

  return useSingleMutation({
    async mutationFn({ query, fileName }: Download) {
      const address = `${connection.baseUrl}${call.slice('GET '.length)}?${new URLSearchParams(query)}`
      const response = await fetch(address, {
        headers: { authorization: `Bearer ${connection.token() ?? ''}` },
      })
      if (response.ok) saveFile(await response.blob(), fileName)
      else unwrap(connection, call, response.status, await response.text())
    },
    onError: (error) =>
      showAlert({ type: 'error', text: messageOf(error, 'The file could not be downloaded. Try again.') }),
  })
}
