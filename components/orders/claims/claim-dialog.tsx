import { useState } from 'react'
import { PhotoPicker } from '@/components/orders/evidence/photo-picker'
import { WordsField } from '@/components/ui/fields/words-field'
import { FormDialog } from '@/components/ui/form-dialog'
import { useClaimItems } from '@/hooks/orders/use-claim-items'
import { useMakeClaim } from '@/hooks/orders/use-claims'
import { useEvidencePhotos } from '@/hooks/orders/use-evidence-photos'
import { useKeptState } from '@/hooks/ui/use-kept-state'
import type { Order } from '@/lib/api/contracts/orders'
import type { ClaimOptions } from '@/lib/api/contracts/orders-parts'
import { otherParty } from '@/lib/orders/wording'
import { ClaimItemFields } from './claim-item-fields'

interface ClaimDialogProps {
  order: Order
  options: ClaimOptions
  open: boolean
  onClose: () => void
  onDone: () => void
}

export function ClaimDialog({ order, options, open, onClose, onDone }: ClaimDialogProps) {
  const draft = useClaimItems(`${order.order_id}:claim`, order, options)
  const [reason, setReason] = useKeptState(`${order.order_id}:claim:reason`, '')
  const [wasSubmitted, setSubmitted] = useState(false)
  const evidence = useEvidencePhotos(order.order_id, 'claim')
  const claim = useMakeClaim(order.order_id)

  function finish() {
    draft.clear()
    setReason('')
    evidence.setPhotos([])
    onDone()
  }

  function send() {
    setSubmitted(true)
    if (!draft.items || reason.trim() === '') return
    claim.mutate({ items: draft.items, reason: reason.trim(), photos: evidence.ids }, { onSuccess: finish })
  }

  return (
    <FormDialog
      open={open}
      onClose={onClose}
      size="md"
      title="Report a problem"
      description={`The money is frozen until ${otherParty(order).name} agrees, you withdraw the claim or our team decides.`}
      submitLabel={evidence.isUploading ? 'Uploading photos' : 'Make claim'}
      onSubmit={send}
      disabled={evidence.isUploading}
      isPending={claim.isPending}
      error={claim.error}
    >
      <ClaimItemFields order={order} draft={draft} showsProblems={wasSubmitted} />
      <WordsField
        label="What happened"
        value={reason}
        onChange={setReason}
        error={wasSubmitted && reason.trim() === '' && 'Say what happened'}
      />
      <PhotoPicker evidence={evidence} hint="Show the problem, and any quote for a repair." />
    </FormDialog>
  )
}
