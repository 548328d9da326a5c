import { z } from 'zod'
import { Button } from '@/components/ui/button'
import { ChoiceCards } from '@/components/ui/fields/choice-cards'
import { TextField } from '@/components/ui/fields/text-field'
import { WordsField } from '@/components/ui/fields/words-field'
import { FormDialog } from '@/components/ui/form-dialog'
import { useOperatorAction } from '@/hooks/admin/use-operator-action'
import { useApi } from '@/hooks/ui/app-context'
import { useField, useForm } from '@/hooks/ui/use-form'
import type { OperatorOrder } from '@/lib/api/contracts/orders-operator'
import { requiredChoice, requiredWords } from '@/lib/forms/rules'
import { isUnsettled } from '@/lib/orders/claims'
import { previewDecision, type Outcome, type Terms } from '@/lib/orders/decision'
import type { Party } from '@/lib/orders/lifecycle'
import { currencySymbol, formatCents } from '@/lib/pricing/money'
import { GearOutNotice } from './gear-out-notice'
import { outcomeChoices } from './outcome-choices'
import { readAward } from './read-award'
import { ResultingMoney } from './resulting-money'

const AWARD_LABELS = { owner: 'To the owner, from the deposit', renter: 'To the renter, from the rent' }

const schema = z.object({
  outcome: requiredChoice<Outcome>('Choose what happens to the order'),
  // The awards are read as they are typed, since the result is on show.
  owner: z.string(),
  renter: z.string(),
  message: requiredWords('Give a reason'),
})

export function SettleDispute({ order }: { order: OperatorOrder }) {
  const api = useApi()
  const { order_id: orderId, currency, max_awards: most } = order
  const form = useForm({
    schema,
    defaultValues: { outcome: null, owner: '', renter: '', message: '' },
    keep: { name: `console:settle:${orderId}`, fields: schema.keyof().options },
  })
  const choice = useField(form, 'outcome')
  const typed = { owner: useField(form, 'owner'), renter: useField(form, 'renter') }
  const reason = useField(form, 'message')
  const outcome = choice.value

  const awards = {
    owner: readAward(typed.owner.value, most.owner, currency),
    renter: readAward(typed.renter.value, most.renter, currency),
  }

  function termsOf(chosen: Outcome): Terms | null {
    const [toOwner, toRenter] = [awards.owner.cents, chosen === 'Canceled' ? 0 : awards.renter.cents]
    if (toOwner === undefined || toRenter === undefined) return null
    return { outcome: chosen, owner_amount: toOwner, renter_amount: toRenter }
  }

  const terms = outcome && termsOf(outcome)

  const { open, send, dialog } = useOperatorAction(
    (agreed: Terms & { message: string }) =>
      api('POST /api/admin/orders/{orderId}/settle', {
        params: { orderId },
        body: { ...agreed, shown: previewDecision(order, agreed).sums },
      }),
    'The dispute is settled, and both parties have been told.',
    form,
  )

  function awardField(party: Party) {
    const claim = order.claims.find((made) => made.by === party && isUnsettled(made))
    const offer = claim?.offer ? `, and are offered ${formatCents(claim.offer, currency)}` : ''
    const asked = claim
      ? `They claim ${formatCents(claim.amount, currency)}${offer}.`
      : 'They have no open claim.'
    return (
      <TextField
        label={AWARD_LABELS[party]}
        hint={`${asked} At most ${formatCents(most[party], currency)}.`}
        {...typed[party]}
        error={awards[party].problem}
        prefix={currencySymbol(currency)}
        placeholder="0.00"
        inputMode="decimal"
        autoComplete="off"
      />
    )
  }

  return (
    <>
      <Button onClick={open}>Settle the dispute</Button>
      <FormDialog
        {...dialog}
        size="calendar"
        title={`Settle order ${order.number}`}
        submitLabel="Settle and send the money"
        form={form}
        onSubmit={({ message }) => terms && send({ ...terms, message })}
      >
        <GearOutNotice order={order} />
        <ChoiceCards
          label="What happens to the order?"
          columns={3}
          options={outcomeChoices(order, termsOf)}
          {...choice}
        />
        <div className="grid grid-cols-1 items-start gap-6 sm:grid-cols-2">
          <div className="space-y-4">
            {awardField('owner')}
            {outcome !== 'Canceled' && awardField('renter')}
          </div>
          <ResultingMoney
            order={order}
            terms={
              terms ??
              `${outcome ? 'Correct the amounts' : 'Choose what happens to the order'} to see the result.`
            }
          />
        </div>
        <WordsField
          label="Reason"
          hint="We send this to both parties. A decision cannot be undone."
          {...reason}
        />
      </FormDialog>
    </>
  )
}
