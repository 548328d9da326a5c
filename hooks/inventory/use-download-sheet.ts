import { useApp, useShowAlert } from '@/hooks/app-context'
import { useSingleMutation } from '@/hooks/shell/use-single-mutation'
import { messageOf } from '@/lib/api/api-error'
import type { SheetFormat } from '@/lib/api/contracts/inventory'
import { MINUTE_MS } from '@/lib/durations'
import { fetchSheet, type SheetKind } from '@/lib/inventory/transfer'

const FILE_NAMES: Record<SheetKind, string> = { template: 'inventory-template', export: 'inventory' }

export function useDownloadSheet(kind: SheetKind) {
  const { connection } = useApp()
  const showAlert = useShowAlert()
  return useSingleMutation({
    networkMode: 'always',
    async mutationFn(format: SheetFormat) {
      const href = URL.createObjectURL(await fetchSheet(connection, kind, format))
      Object.assign(document.createElement('a'), { href, download: `${FILE_NAMES[kind]}.${format}` }).click()
      setTimeout(() => URL.revokeObjectURL(href), MINUTE_MS)
    },
    onError: (error) => showAlert({ type: 'error', text: messageOf(error) }),
  })
}
