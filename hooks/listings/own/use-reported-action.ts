import { useRouter } from 'next/navigation'
import { useShowAlert } from '@/hooks/ui/app-context'
import { useSingleMutation } from '@/hooks/ui/use-single-mutation'
import { messageOf } from '@/lib/api/api-error'
import { LISTING_ALERT_MS } from '@/lib/listings/messages'
import type { NewAlert } from '@/stores/alerts'

/** Tells the owner how it went, and brings their listings up to date. */
export function useReportedAction<Subject = void>(
  act: (subject: Subject) => Promise<NewAlert>,
  onDone?: () => void,
) {
  const showAlert = useShowAlert()
  const router = useRouter()
  return useSingleMutation({
    mutationFn: act,
    onSuccess(news) {
      showAlert(news)
      router.refresh()
    },
    onError: (error) => showAlert({ type: 'error', text: messageOf(error), timer: LISTING_ALERT_MS }),
    onSettled: onDone,
  })
}
