import { Icon } from '@/components/ui/icon'
import { Bars, type Point } from './bars'
import { FigureTable } from './figure-table'
import type { Measure } from './measures'

interface BarChartProps {
  /** What is measured, as in "Paid". */
  name: string
  /** What a bar covers, as in "Month". */
  step: string
  points: Point[]
  measure: Measure
  /** Said in the place of a chart that would be blank. */
  empty: string
}

export function BarChart({ name, step, points, measure, empty }: BarChartProps) {
  if (points.every(({ value }) => value === null || (value === 0 && !measure.isRate))) {
    return (
      <p className="grid min-h-40 place-items-center rounded-control bg-sunken p-6 text-center text-sm text-pretty text-muted">
        {empty}
      </p>
    )
  }
  const caption = `${name} by ${step.toLowerCase()}`
  return (
    <div>
      <Bars points={points} measure={measure} />
      <details className="group">
        <summary className="flex min-h-touch w-fit cursor-pointer list-none items-center gap-1 rounded-xs text-sm font-semibold text-accent">
          {caption}, as a table
          <Icon name="arrow-down-01" className="size-4 transition-transform group-open:rotate-180" />
        </summary>
        <FigureTable
          caption={caption}
          headings={[step, name]}
          rows={points.map(({ label, value }) => ({
            key: label,
            cells: [label, value === null ? 'None' : measure.format(value)],
          }))}
        />
      </details>
    </div>
  )
}
