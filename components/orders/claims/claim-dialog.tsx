import { useState } from 'react'
import { PhotoPicker } from '@/components/orders/evidence/photo-picker'
import { FormDialog } from '@/components/orders/form-dialog'
import { WordsField } from '@/components/orders/words-field'
import { Icon } from '@/components/ui/icon'
import { Notice } from '@/components/ui/notice'
import { SelectField } from '@/components/ui/select-field'
import { TextField } from '@/components/ui/text-field'
import { useMakeClaim } from '@/hooks/orders/use-evidence'
import { useEvidencePhotos } from '@/hooks/orders/use-evidence-photos'
import { useKeptState } from '@/hooks/shell/use-kept-state'
import type { Order } from '@/lib/api/contracts/orders'
import { formatCents } from '@/lib/money'
import { CLAIM_LABELS, type ClaimKind } from '@/lib/order/claims'
import { otherParty } from '@/lib/order/wording'
import { readClaimAmount } from './claim-amount'

export type ClaimOptions = NonNullable<Order['claim_options']>

interface ClaimDialogProps {
  order: Order
  options: ClaimOptions
  open: boolean
  onClose: () => void
  onDone: () => void
}

function explainFixedAmount({ role }: Order, kind: ClaimKind | undefined, mostCents: number) {
  if (kind === 'no_show') return 'If a no-show is upheld, you get everything back.'
  if (mostCents > 0) return null
  return `There is no ${role === 'owner' ? 'deposit' : 'rent'} to claim from. Your report still goes on the record, and into the evidence pack.`
}

export function ClaimDialog({
  order,
  options: { kinds, max_amount: most },
  open,
  onClose,
  onDone,
}: ClaimDialogProps) {
  const firstKind = order.late_days > 0 ? 'late' : ''
  const [chosenKind, setKind] = useKeptState<string>(`${order.order_id}:claim:kind`, firstKind)
  // Empty until something is typed, which may itself be an empty text.
  const [[typedAmount], setTypedAmount] = useKeptState<string[]>(`${order.order_id}:claim:amount`, [])
  const [reason, setReason] = useKeptState(`${order.order_id}:claim:reason`, '')
  const [wasSubmitted, setSubmitted] = useState(false)
  const evidence = useEvidencePhotos(order.order_id, 'claim')
  const claim = useMakeClaim(order.order_id)

  const kind = kinds.find((offered) => offered === chosenKind) ?? kinds[0]
  const lateCharge = kind === 'late' ? Math.min(order.suggested_late_charge, most) : 0
  const amountText =
    typedAmount ?? (lateCharge > 0 ? formatCents(lateCharge, order.currency).replace(/^\D+/, '') : '')
  const fixedAmountNote = explainFixedAmount(order, kind, most)
  const amount = fixedAmountNote ? { cents: most } : readClaimAmount(amountText, most, order.currency)
  const source = order.role === 'owner' ? 'deposit' : 'rent'

  function finish() {
    setKind(firstKind)
    setTypedAmount([])
    setReason('')
    evidence.setPhotos([])
    onDone()
  }

  function send() {
    setSubmitted(true)
    if (amount.cents === undefined || reason.trim() === '') return
    claim.mutate(
      { kind, amount: amount.cents, reason: reason.trim(), photos: evidence.ids },
      { onSuccess: finish },
    )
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
      <SelectField
        label="What went wrong"
        options={kinds.map((value) => ({ value, label: CLAIM_LABELS[value] }))}
        value={kind}
        onChange={({ target }) => setKind(target.value)}
      />
      {fixedAmountNote ? (
        <Notice>{fixedAmountNote}</Notice>
      ) : (
        <TextField
          label="Amount"
          inputMode="decimal"
          autoComplete="off"
          prefix={<Icon name="dollar-circle" />}
          hint={`Up to ${formatCents(most, order.currency)}, paid from the ${source}.`}
          value={amountText}
          onChange={({ target }) => setTypedAmount([target.value])}
          error={wasSubmitted && amount.problem}
        />
      )}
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
