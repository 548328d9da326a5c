import clsx from 'clsx'
import { axisTop } from '@/lib/books/chart-scale'
import type { Measure } from './measures'

export interface Point {
  label: string
  tick: string
  /** Null when there was nothing to measure, which is not the same as 0. */
  value: number | null
}

/** How many ticks fit under a phone's chart, and under a wide one. */
const TICKS = { narrow: 4, wide: 6, wideAndShort: 12 }
const SHORT_TICK = 3

/** A picture only: whoever uses it gives the same figures as a table. */
export function Bars({ points, measure }: { points: Point[]; measure: Measure }) {
  const top = axisTop(Math.max(...points.map(({ value }) => value ?? 0)), measure.least)
  const isShort = points.every(({ tick }) => tick.length <= SHORT_TICK)
  const hasTick = (index: number, room: number) =>
    (points.length - 1 - index) % Math.ceil(points.length / room) === 0

  return (
    <div aria-hidden className="@container">
      <div className="flex gap-2 pt-2 pb-7 text-xs text-muted tabular-nums">
        <div className="-my-2 flex flex-col justify-between text-right">
          {[top, top / 2, 0].map((value) => (
            <span key={value}>{measure.brief(value)}</span>
          ))}
        </div>
        <div className="relative flex h-40 min-w-0 flex-1 border-y border-b-line-strong @lg:h-48">
          <div className="absolute inset-x-0 top-1/2 border-t" />
          {points.map(({ label, tick, value }, index) => (
            <div
              key={label}
              title={value === null ? label : `${label}: ${measure.format(value)}`}
              className="group relative flex min-w-0 flex-1 items-end justify-center hover:bg-ink/4"
            >
              {value !== null && value > 0 && (
                <div
                  className="min-h-0.5 w-2/3 max-w-10 rounded-t-sm bg-accent group-hover:bg-accent-strong forced-colors:bg-[CanvasText]"
                  style={{ height: `${(value / top) * 100}%` }}
                />
              )}
              <span
                className={clsx(
                  'absolute top-full mt-2 whitespace-nowrap',
                  !hasTick(index, isShort ? TICKS.wide : TICKS.narrow) && '@max-lg:hidden',
                  !hasTick(index, isShort ? TICKS.wideAndShort : TICKS.wide) && '@lg:hidden',
                )}
              >
                {tick}
              </span>
            </div>
          ))}
        </div>
      </div>
    </div>
  )
}
