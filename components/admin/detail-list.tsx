import type { ReactNode } from 'react'

/** An empty detail is left out. */
export function DetailList({ details }: { details: Record<string, ReactNode> }) {
  return (
    <dl className="space-y-3 text-sm">
      {Object.entries(details)
        .filter(([, value]) => Boolean(value))
        .map(([label, value]) => (
          <div key={label}>
            <dt className="text-xs text-muted">{label}</dt>
            <dd className="mt-0.5 font-medium wrap-anywhere">{value}</dd>
          </div>
        ))}
    </dl>
  )
}
