import type { ReactNode } from 'react'

/** Labelled facts in two columns. An empty one is left out. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }) {
  return (
    <dl className="grid grid-cols-1 gap-x-8 gap-y-4 xs:grid-cols-2">
      {Object.entries(facts)
        .filter(([, value]) => Boolean(value))
        .map(([label, value]) => (
          <div key={label} className="min-w-0 break-inside-avoid">
            <dt className="text-xs text-muted">{label}</dt>
            <dd className="mt-0.5 font-medium wrap-anywhere whitespace-pre-line">{value}</dd>
          </div>
        ))}
    </dl>
  )
}
