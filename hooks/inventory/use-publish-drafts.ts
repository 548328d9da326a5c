import { useReportedAction } from '@/hooks/listings/own/use-reported-action'
import { useApi } from '@/hooks/ui/app-context'
import type { GridDraft } from '@/lib/api/contracts/inventory'
import { countOf } from '@/lib/text/count-of'

export function usePublishDraft({ id, name }: GridDraft, onDone: () => void) {
  const api = useApi()
  return useReportedAction(async () => {
    const { errors } = await api('POST /api/settings/listings/public', { body: { ids: [id] } })
    const [refusal] = errors[id] ?? []
    return refusal ? { type: 'error', text: `${name}: ${refusal}` } : { text: `${name} is now live.` }
  }, onDone)
}

export function usePublishReadyDrafts(onDone: () => void) {
  const api = useApi()
  return useReportedAction(async () => {
    const { published, remaining } = await api('POST /api/settings/listings/publish-ready')
    if (published === 0)
      return { type: 'error', text: 'No draft is ready yet. Each card says what it needs.' }
    const rest = remaining > 0 ? ` ${countOf(remaining, 'draft is', 'drafts are')} not ready yet.` : ''
    return { text: `${countOf(published, 'listing is', 'listings are')} now live.${rest}` }
  }, onDone)
}
