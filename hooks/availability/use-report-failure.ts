import { useShowAlert } from '@/hooks/ui/app-context'
import { messageOf } from '@/lib/api/api-error'

/** Options for a mutation whose control has no room for a message. */
export function useReportFailure() {
  const showAlert = useShowAlert()
  return { onError: (error: Error) => showAlert({ type: 'error', title: 'Error', text: messageOf(error) }) }
}
