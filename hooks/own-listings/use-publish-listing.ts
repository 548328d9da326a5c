import { useMutation } from '@tanstack/react-query'
import { useRouter } from 'next/navigation'
import { useApi, useShowAlert } from '@/hooks/app-context'
import { LISTING_ALERT_MS, LISTING_MESSAGES } from '@/lib/listing/messages'
import { publishListing } from '@/lib/listing/draft-publishing'

export function usePublishListing(id: number) {
  const api = useApi()
  const showAlert = useShowAlert()
  const router = useRouter()

  return useMutation({
    mutationFn: () => publishListing(api, id),
    onSuccess({ refusal }) {
      if (refusal) showAlert({ type: 'error', text: refusal, timer: LISTING_ALERT_MS })
      else showAlert({ text: LISTING_MESSAGES.published })
      router.refresh()
    },
  })
}
