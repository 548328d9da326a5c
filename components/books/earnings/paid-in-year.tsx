import { BarChart } from '@/components/ui/charts/bar-chart'
import { centsIn } from '@/components/ui/charts/measures'
import { DownloadButton } from '@/components/ui/download-button'
import { Panel } from '@/components/ui/panel'
import type { Earnings } from '@/lib/api/contracts/books'
import { formatFinancialYear } from '@/lib/books/financial-year'
import { monthLabels } from '@/lib/books/periods'
import { wireRange } from '@/lib/calendar/day'
import { formatCents, type Currency } from '@/lib/pricing/money'

export function PaidInYear({ earnings, currency }: { earnings: Earnings; currency: Currency }) {
  const { year, paid, months, breakdown } = earnings
  const yearName = formatFinancialYear(year)
  const parts = Object.entries({
    Rent: breakdown.rent,
    Commission: -breakdown.commission,
    'Deposit cost': -breakdown.deposit_cost,
    Claims: breakdown.claims,
  })
  const shownParts = parts.filter(([, cents]) => cents !== 0)

  return (
    <Panel
      title={`Paid in ${yearName}`}
      figure={formatCents(paid, currency)}
      description={`1 July ${year - 1} to 30 June ${year}`}
      action={
        paid > 0 && (
          <DownloadButton
            url={`/api/earnings/statement?year=${year}`}
            fileName={`earnings-${yearName.replace('–', '-')}.csv`}
          >
            Download {yearName} as CSV
          </DownloadButton>
        )
      }
    >
      <BarChart
        name="Paid"
        step="Month"
        measure={centsIn(currency)}
        points={months.map((month) => ({ ...monthLabels(wireRange(month)), value: month.paid }))}
        empty="No payouts in this financial year. Each one shows here in the month that it is sent."
      />
      {paid !== breakdown.rent && (
        <dl className="flex flex-wrap gap-x-10 gap-y-3 border-t pt-4 text-sm">
          {shownParts.map(([name, cents]) => (
            <div key={name}>
              <dt className="text-muted">{name}</dt>
              <dd className="font-semibold tabular-nums">{formatCents(cents, currency)}</dd>
            </div>
          ))}
        </dl>
      )}
    </Panel>
  )
}
