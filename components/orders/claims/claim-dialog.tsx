import { PhotoPicker } from '@/components/orders/evidence/photo-picker'
import { WordsField } from '@/components/ui/fields/words-field'
import { FormDialog } from '@/components/ui/form-dialog'
import { useClaimForm } from '@/hooks/orders/use-claim-form'
import { useMakeClaim } from '@/hooks/orders/use-claims'
import { useEvidencePhotos } from '@/hooks/orders/use-evidence-photos'
import { useField } from '@/hooks/ui/use-form'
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
  const draft = useClaimForm(`${order.order_id}:claim`, { order, options })
  const reason = useField(draft.form, 'reason')
  const evidence = useEvidencePhotos(order.order_id, 'claim')
  const claim = useMakeClaim(order.order_id)

  function finish() {
    draft.form.clear()
    evidence.setPhotos([])
    onDone()
  }

  return (
    <FormDialog
      open={open}
      onClose={onClose}
      size="md"
      title="Report a problem"
      description={`The money is frozen until ${otherParty(order).name} agrees, you withdraw the claim or our team decides.`}
      submitLabel={evidence.isUploading ? 'Uploading photos' : 'Make claim'}
      form={draft.form}
      onSubmit={(made) => claim.mutate({ ...made, photos: evidence.ids }, { onSuccess: finish })}
      disabled={evidence.isUploading}
      isPending={claim.isPending}
      error={claim.error}
    >
      <ClaimItemFields order={order} draft={draft} />
      <WordsField label="What happened" {...reason} />
      <PhotoPicker evidence={evidence} hint="Show the problem, and any quote for a repair." />
    </FormDialog>
  )
}
