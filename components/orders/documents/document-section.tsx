import type { ReactNode } from 'react'

export function DocumentSection({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section aria-label={title}>
      <h2 className="mb-3 break-after-avoid border-b border-ink pb-2 text-base font-bold">{title}</h2>
      <div className="space-y-4">{children}</div>
    </section>
  )
}
