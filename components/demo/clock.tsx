'use client'

import { Button } from '@/components/ui/button'
import { ErrorNotice } from '@/components/ui/error-notice'
import { useDemoClock } from '@/hooks/demo/use-demo-clock'
import { DemoSection } from './demo-section'
import { formatDemoTime } from './format-demo-time'

const HOURS_IN = { hour: 1, day: 24, week: 7 * 24 }

export function Clock({ time }: { time: { now: string } }) {
  const { now, advance } = useDemoClock(time)
  return (
    <DemoSection
      id="clock"
      title="Clock"
      description="Move time on to see what falls due. It moves for everyone and for good: there is no going back."
    >
      <p className="text-xs text-muted">Now, in Melbourne</p>
      <p role="status" className="text-subheading">
        {formatDemoTime(now)}
      </p>
      <div className="mt-4 grid grid-cols-3 gap-2">
        {Object.entries(HOURS_IN).map(([unit, hours]) => (
          <Button
            key={unit}
            variant="secondary"
            size="sm"
            disabled={advance.isPending}
            loading={advance.isPending && advance.variables === hours}
            onClick={() => advance.mutate(hours)}
          >
            <span className="sr-only">Advance</span> +1 {unit}
          </Button>
        ))}
      </div>
      <ErrorNotice error={advance.error} className="mt-4" />
    </DemoSection>
  )
}
