import { AmountRows } from '@/components/ui/amount-rows'
import { Button } from '@/components/ui/button'
import { SelectField } from '@/components/ui/fields/select-field'
import { Notice } from '@/components/ui/notice'
import type { ClaimForm, ClaimRow } from '@/hooks/orders/use-claim-form'
import type { Order } from '@/lib/api/contracts/orders'
import { CLAIM_LABELS, CLAIM_SOURCES, type ClaimKind } from '@/lib/orders/claims'
import { otherParty } from '@/lib/orders/wording'
import { formatCents } from '@/lib/pricing/money'
import { AmountField } from './amount-field'

function explainConsequence(order: Order, { rows, most }: ClaimForm) {
  const has = (wanted: ClaimKind) => rows.some(({ kind }) => kind === wanted)
  if (has('no_show')) return 'If a no-show is upheld, the rental is cancelled and you get everything back.'
  if (most === 0)
    return `There is no ${CLAIM_SOURCES[order.role]} to claim from. Your report still goes on the record, and into the evidence pack.`
  if (has('no_return'))
    return `If this is agreed, the rental ends, and ${otherParty(order).name} gets back any deposit that you have not claimed.`
  return null
}

export function ClaimItemFields({ order, draft }: { order: Order; draft: ClaimForm }) {
  const { rows, most, total, totalProblem, spare, showsProblems, setRows } = draft
  const isList = rows.length > 1
  const limit = `Up to ${formatCents(most, order.currency)}, paid from the ${CLAIM_SOURCES[order.role]}.`
  const consequence = explainConsequence(order, draft)
  const change = (index: number, changed: ClaimRow) =>
    setRows(rows.map((row, at) => (at === index ? changed : row)))

  return (
    <div className="space-y-4">
      {rows.map(({ kind, choices, text, isFixed, problem, typed }, index) => (
        <div key={index} className={isList ? 'space-y-4 rounded-card border p-4' : 'space-y-6'}>
          <SelectField
            label={index === 0 ? 'What went wrong' : 'What else went wrong'}
            options={choices.map((value) => ({ value, label: CLAIM_LABELS[value] }))}
            value={kind}
            onChange={({ target }) => change(index, { kind: target.value as ClaimKind, typed })}
          />
          {!isFixed && (
            <AmountField
              label={isList ? `Amount for ${CLAIM_LABELS[kind].toLowerCase()}` : 'Amount'}
              hint={isList ? undefined : limit}
              value={text}
              onChange={({ target }) => change(index, { kind, typed: target.value })}
              error={showsProblems && (problem ?? (index === rows.length - 1 && totalProblem))}
            />
          )}
          {isList && (
            <Button variant="secondary" size="sm" onClick={() => setRows(rows.toSpliced(index, 1))}>
              Remove {CLAIM_LABELS[kind].toLowerCase()}
            </Button>
          )}
        </div>
      ))}
      {spare && (
        <Button
          variant="secondary"
          size="sm"
          icon="add-01"
          onClick={() => setRows([...rows, { kind: spare, typed: null }])}
        >
          Add another problem
        </Button>
      )}
      {isList && most > 0 && (
        <AmountRows
          rows={[{ label: 'Total', note: limit, cents: total, isTotal: true }]}
          currency={order.currency}
        />
      )}
      {consequence && <Notice>{consequence}</Notice>}
    </div>
  )
}
