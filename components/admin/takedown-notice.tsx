import { Notice } from '@/components/ui/notice'

export function TakedownNotice({ reason }: { reason: string | null }) {
  if (!reason) return null
  return (
    <Notice tone="warning" title="Taken down" className="wrap-anywhere whitespace-pre-line">
      {reason}
    </Notice>
  )
}
