import { BarChart } from '@/components/ui/charts/bar-chart'
import { centsIn, COUNT, PERCENT, type Measure } from '@/components/ui/charts/measures'
import { Panel } from '@/components/ui/panel'
import type { Figures, Insights } from '@/lib/api/contracts/books'
import { PERIOD_RULES } from '@/lib/books/periods'
import { wireRange } from '@/lib/calendar/day'
import type { Currency } from '@/lib/pricing/money'

interface Chart {
  figure: keyof Figures
  name: string
  measure: Measure
  meaning: string
  empty: string
}

const chartsIn = (currency: Currency): Chart[] => [
  {
    figure: 'bookings',
    name: 'Bookings',
    measure: COUNT,
    meaning: 'Accepted, and not cancelled since',
    empty: 'No request was accepted in this period.',
  },
  {
    figure: 'value',
    name: 'Value',
    measure: centsIn(currency),
    meaning: 'Rent and fees of those bookings, without deposits',
    empty: 'A booking’s value counts from the day that it is accepted.',
  },
  {
    figure: 'fees',
    name: 'Fees',
    measure: centsIn(currency),
    meaning: 'Kept on finished orders, before card costs',
    empty: 'Fees and commission count once an order has finished.',
  },
  {
    figure: 'acceptance_percent',
    name: 'Acceptance',
    measure: PERCENT,
    meaning: 'Of requests that were answered or expired',
    empty: 'No request from this period has been answered or has expired.',
  },
]

export function InsightCharts({ insights, currency }: { insights: Insights; currency: Currency }) {
  const { step: stepName, labels } = PERIOD_RULES[insights.period]
  return (
    <div className="grid gap-4 md:grid-cols-2 lg:gap-6">
      {chartsIn(currency).map(({ figure, name, measure, meaning, empty }) => {
        const total = insights.totals[figure]
        return (
          <Panel
            key={figure}
            title={name}
            figure={total === null ? 'None yet' : measure.format(total)}
            description={meaning}
          >
            <BarChart
              {...{ name, measure, empty }}
              step={stepName}
              points={insights.steps.map((step) => ({ ...labels(wireRange(step)), value: step[figure] }))}
            />
          </Panel>
        )
      })}
    </div>
  )
}
