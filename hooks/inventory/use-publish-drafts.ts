import { useRouter } from 'next/navigation'
import { useApi, useShowAlert } from '@/hooks/app-context'
import { useSingleMutation } from '@/hooks/shell/use-single-mutation'
import { messageOf } from '@/lib/api/api-error'
import type { GridDraft } from '@/lib/api/contracts/inventory'
import { LISTING_ALERT_MS } from '@/lib/listing/messages'
import { countOf } from '@/lib/text/count-of'
import type { NewAlert } from '@/stores/alerts'

function usePublishing(publish: () => Promise<NewAlert>, onDone: () => void) {
  const showAlert = useShowAlert()
  const router = useRouter()
  return useSingleMutation({
    networkMode: 'always',
    mutationFn: publish,
    onSuccess(news) {
      showAlert(news)
      router.refresh()
    },
    onError: (error) => showAlert({ type: 'error', text: messageOf(error), timer: LISTING_ALERT_MS }),
    onSettled: onDone,
  })
}

export function usePublishDraft({ id, name }: GridDraft, onDone: () => void) {
  const api = useApi()
  return usePublishing(async () => {
    const { errors } = await api('POST /api/settings/listings/public', { body: { ids: [id] } })
    const [refusal] = errors[id] ?? []
    return refusal ? { type: 'error', text: `${name}: ${refusal}` } : { text: `${name} is now live.` }
  }, onDone)
}

export function usePublishReadyDrafts(onDone: () => void) {
  const api = useApi()
  return usePublishing(async () => {
    const { published, remaining } = await api('POST /api/settings/listings/publish-ready')
    if (published === 0)
      return { type: 'error', text: 'No draft is ready yet. Each card says what it needs.' }
    const rest = remaining > 0 ? ` ${countOf(remaining, 'draft is', 'drafts are')} not ready yet.` : ''
    return { text: `${countOf(published, 'listing is', 'listings are')} now live.${rest}` }
  }, onDone)
}
