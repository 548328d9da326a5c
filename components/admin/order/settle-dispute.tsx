import { useState } from 'react'
import { FormDialog } from '@/components/orders/form-dialog'
import { WordsField } from '@/components/orders/words-field'
import { Button } from '@/components/ui/button'
import { ChoiceCards } from '@/components/ui/choice-cards'
import { Notice } from '@/components/ui/notice'
import { TextField } from '@/components/ui/text-field'
import { useOperatorAction } from '@/hooks/admin/use-operator-action'
import { useApi } from '@/hooks/app-context'
import { useKeptState } from '@/hooks/shell/use-kept-state'
import type { OperatorOrder } from '@/lib/api/contracts/orders-operator'
import { currencySymbol, formatCents } from '@/lib/money'
import { isUnsettled } from '@/lib/order/claims'
import type { Terms } from '@/lib/order/decision'
import type { Party } from '@/lib/order/lifecycle'
import { countOf } from '@/lib/text/count-of'
import { readAward } from './read-award'
import { ResultingMoney } from './resulting-money'

const OUTCOMES = [
  { value: 'Completed', label: 'Complete', description: 'The rental is over. Share out all the money.' },
  { value: 'Resumed', label: 'Resume', description: 'Pay any award, and let the rental go on.' },
  { value: 'Canceled', label: 'Cancel', description: 'It never took place. Refund the rent and fee.' },
]

const AWARD_LABELS = { owner: 'To the owner, from the deposit', renter: 'To the renter, from the rent' }

const BLANK = { outcome: 'Completed' as Terms['outcome'], owner: '', renter: '', message: '' }

export function SettleDispute({ order }: { order: OperatorOrder }) {
  const api = useApi()
  const { order_id: orderId, currency, max_awards: most } = order
  const [form, setForm] = useKeptState(`console:settle:${orderId}`, BLANK)
  const [wasTried, setWasTried] = useState(false)
  const { outcome, message } = form

  const awards = {
    owner: readAward(form.owner, most.owner, currency),
    renter: readAward(outcome === 'Canceled' ? '' : form.renter, most.renter, currency),
  }
  const terms =
    awards.owner.cents === undefined || awards.renter.cents === undefined
      ? null
      : { outcome, owner_amount: awards.owner.cents, renter_amount: awards.renter.cents }

  const { open, send, dialog } = useOperatorAction(async (agreed: Terms) => {
    await api('POST /api/admin/orders/{orderId}/settle', {
      params: { orderId },
      body: { ...agreed, message },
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
    const asked = claim ? `They claim ${formatCents(claim.amount, currency)}.` : 'They have no open claim.'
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
        {order.is_overdue && (
          <Notice tone="warning" title="Not yet returned">
            It is {countOf(order.late_days, 'day')} overdue, which comes to{' '}
            {formatCents(order.suggested_late_charge, currency)}. If you end the order, any deposit that you
            do not award goes back to the renter.
          </Notice>
        )}
        <ChoiceCards
          label="What happens to the order?"
          columns={3}
          options={OUTCOMES}
          value={outcome}
          onChange={({ target }) => setForm({ ...form, outcome: target.value as Terms['outcome'] })}
        />
        <div className="grid grid-cols-1 items-start gap-6 sm:grid-cols-2">
          <div className="space-y-4">
            {awardField('owner')}
            {outcome !== 'Canceled' && awardField('renter')}
          </div>
          <ResultingMoney order={order} terms={terms} />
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
