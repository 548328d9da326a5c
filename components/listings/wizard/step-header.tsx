import { useEffect, useRef } from 'react'
import { ProgressBar } from '@/components/ui/progress-bar'

interface Props {
  title: string
  subtitle: string
  progress?: { page: number; total: number }
}

export function StepHeader({ title, subtitle, progress }: Props) {
  const heading = useRef<HTMLHeadingElement>(null)
  // The button that led here is gone, so the keyboard and a screen reader start again from the title.
  useEffect(() => heading.current?.focus({ preventScroll: true }), [title])

  return (
    <div className="mb-6 md:mb-8">
      {progress && (
        <div className="mb-6 flex items-center gap-4">
          <p className="text-sm font-semibold text-accent tabular-nums">{`Step ${progress.page}/${progress.total}`}</p>
          <ProgressBar label="Progress" value={progress.page} max={progress.total} className="flex-1" />
        </div>
      )}
      <h1 ref={heading} tabIndex={-1} className="text-title text-balance outline-none">
        {title}
      </h1>
      <p className="mt-2 text-pretty text-muted">{subtitle}</p>
    </div>
  )
}
