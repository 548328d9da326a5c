import { useState } from 'react'
import { Button } from '@/components/ui/button'
import { ChoiceCards } from '@/components/ui/fields/choice-cards'
import { TextField } from '@/components/ui/fields/text-field'
import { WordsField } from '@/components/ui/fields/words-field'
import { FormDialog } from '@/components/ui/form-dialog'
import { useOperatorAction } from '@/hooks/admin/use-operator-action'
import { useApi } from '@/hooks/ui/app-context'
import { useKeptState } from '@/hooks/ui/use-kept-state'
import type { OperatorOrder } from '@/lib/api/contracts/orders-operator'
import { isUnsettled } from '@/lib/orders/claims'
import { previewDecision, type Outcome, type Terms } from '@/lib/orders/decision'
import type { Party } from '@/lib/orders/lifecycle'
import { currencySymbol, formatCents } from '@/lib/pricing/money'
import { GearOutNotice } from './gear-out-notice'
import { outcomeChoices } from './outcome-choices'
import { readAward } from './read-award'
import { ResultingMoney } from './resulting-money'

const AWARD_LABELS = { owner: 'To the owner, from the deposit', renter: 'To the renter, from the rent' }

const BLANK = { outcome: null as Outcome | null, owner: '', renter: '', message: '' }

export function SettleDispute({ order }: { order: OperatorOrder }) {
  const api = useApi()
  const { order_id: orderId, currency, max_awards: most } = order
  const [form, setForm] = useKeptState(`console:settle:${orderId}`, BLANK)
  const [wasTried, setWasTried] = useState(false)
  const { outcome, message } = form

  const awards = {
    owner: readAward(form.owner, most.owner, currency),
    renter: readAward(form.renter, most.renter, currency),
  }

  function termsOf(chosen: Outcome): Terms | null {
    const [toOwner, toRenter] = [awards.owner.cents, chosen === 'Canceled' ? 0 : awards.renter.cents]
    if (toOwner === undefined || toRenter === undefined) return null
    return { outcome: chosen, owner_amount: toOwner, renter_amount: toRenter }
  }

  const terms = outcome && termsOf(outcome)

  const { open, send, dialog } = useOperatorAction(async (agreed: Terms) => {
    await api('POST /api/admin/orders/{orderId}/settle', {
      params: { orderId },
      body: { ...agreed, message, shown: previewDecision(order, agreed).sums },
    })
    setWasTried(false)
    setForm(BLANK)
  }, 'The dispute is settled, and both parties have been told.')

  function submit() {
    setWasTried(true)
    if (terms && message.trim()) send(terms)
  }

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
        error={awards[party].problem}
        prefix={currencySymbol(currency)}
        placeholder="0.00"
        inputMode="decimal"
        autoComplete="off"
        value={form[party]}
        onChange={({ target }) => setForm({ ...form, [party]: target.value })}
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
        onSubmit={submit}
      >
        <GearOutNotice order={order} />
        <ChoiceCards
          label="What happens to the order?"
          columns={3}
          options={outcomeChoices(order, termsOf)}
          value={outcome}
          error={wasTried && !outcome ? 'Choose what happens to the order' : undefined}
          onChange={({ target }) => setForm({ ...form, outcome: target.value as Outcome })}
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
          error={wasTried && !message.trim() ? 'Give a reason' : undefined}
          value={message}
          onChange={(typed) => setForm({ ...form, message: typed })}
        />
      </FormDialog>
    </>
  )
}
