import type { ReactNode } from 'react'
import { Icon } from './icon'

interface DisclosureProps {
  summary: ReactNode
  children: ReactNode
}

/** Detail that stays folded away until it is asked for. It works without JavaScript. */
export function Disclosure({ summary, children }: DisclosureProps) {
  return (
    <details className="group/disclosure text-sm">
      <summary className="flex min-h-8 w-fit list-none items-center gap-1 rounded-xs font-semibold text-accent pointer-coarse:min-h-touch">
        {summary}
        <Icon name="arrow-down-01" className="size-4 transition-transform group-open/disclosure:rotate-180" />
      </summary>
      {children}
    </details>
  )
}
