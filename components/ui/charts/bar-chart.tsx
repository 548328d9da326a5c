import { Disclosure } from '@/components/ui/disclosure'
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
    <div className="space-y-2">
      <Bars points={points} measure={measure} />
      <Disclosure summary={`${caption}, as a table`}>
        <FigureTable
          caption={caption}
          headings={[step, name]}
          rows={points.map(({ label, value }) => ({
            key: label,
            cells: [label, value === null ? 'None' : measure.format(value)],
          }))}
        />
      </Disclosure>
    </div>
  )
}
