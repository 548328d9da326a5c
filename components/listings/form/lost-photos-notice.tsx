import { Notice } from '@/components/ui/notice'
import { useRenewedPhotos } from '@/hooks/listings/form/use-renewed-photos'
import { LIMITS } from '@/lib/site/limits'
import { countOf } from '@/lib/text/count-of'

export function LostPhotosNotice() {
  const { lostCount } = useRenewedPhotos()
  if (lostCount === 0) return null

  return (
    <Notice tone="warning" title={`${countOf(lostCount, 'photo')} in this draft expired`}>
      We keep an unsaved draft’s photos for {LIMITS.unusedPhotoDays} days after you last open it. Please
      upload {lostCount === 1 ? 'it' : 'them'} again on the photos step. Everything else is as you left it.
    </Notice>
  )
}
