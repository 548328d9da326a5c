import { PhotoPicker } from '@/components/orders/evidence/photo-picker'
import { WordsField } from '@/components/ui/fields/words-field'
import type { ClaimReplyDraft } from '@/hooks/orders/use-claim-reply'
import type { Order } from '@/lib/api/contracts/orders'
import type { Claim } from '@/lib/api/contracts/orders-parts'

export interface AnswerDialogProps {
  order: Order
  claim: Claim
  reply: ClaimReplyDraft
  onClose: () => void
  onDone: () => void
}

export function ReplyFields({
  reply,
  label = 'Message (optional)',
}: {
  reply: ClaimReplyDraft
  label?: string
}) {
  return (
    <>
      <WordsField label={label} {...reply.message} />
      <PhotoPicker evidence={reply.evidence} hint="Add any that show your side." />
    </>
  )
}
