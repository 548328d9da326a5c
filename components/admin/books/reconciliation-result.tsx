import { FigureTable } from '@/components/ui/charts/figure-table'
import { Notice } from '@/components/ui/notice'
import type { Reconciliation } from '@/lib/api/contracts/books'
import { sumOf } from '@/lib/books/sums'
import { formatCents, type Currency } from '@/lib/pricing/money'
import { countOf } from '@/lib/text/count-of'
import { DifferenceItem, LEDGER_NAMES } from './difference-item'

function Verdict({ differences, totals, is_complete }: Reconciliation) {
  const checked = sumOf(totals, ({ count }) => count)
  if (differences.length > 0) {
    return (
      <Notice
        tone="warning"
        title={`${countOf(differences.length, 'difference')} in ${countOf(checked, 'record')}`}
      >
        Money that was moving during the check can show here once. Check again before you act.
      </Notice>
    )
  }
  if (!is_complete) return null
  if (checked === 0)
    return <Notice title="Nothing to compare">Neither side has any money on these days.</Notice>
  return (
    <Notice tone="success" title="The books agree">
      {countOf(checked, 'record')} matched to the cent.
    </Notice>
  )
}

export function ReconciliationResult({ result, currency }: { result: Reconciliation; currency: Currency }) {
  return (
    <div className="space-y-4">
      {!result.is_complete && (
        <Notice tone="warning" title="Only part was checked">
          These days hold more than one check reads. Choose fewer days to cover the rest.
        </Notice>
      )}
      <Verdict {...result} />
      <FigureTable
        caption="Totals on each side"
        headings={['Money', 'Our books', 'Provider']}
        rows={result.totals.map(({ ledger, ours, provider }) => ({
          key: ledger,
          cells: [`${LEDGER_NAMES[ledger]}s`, formatCents(ours, currency), formatCents(provider, currency)],
        }))}
      />
      {result.differences.length > 0 && (
        <ul aria-label="Differences" className="divide-y rounded-control border px-4">
          {result.differences.map((difference, index) => (
            <DifferenceItem key={index} {...difference} />
          ))}
        </ul>
      )}
    </div>
  )
}
