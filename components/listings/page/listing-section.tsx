import type { ReactNode } from 'react'

interface ListingSectionProps {
  title: string
  id?: string
  children: ReactNode
}

export function ListingSection({ title, id, children }: ListingSectionProps) {
  return (
    <section id={id} className="border-t py-8">
      <h2 className="mb-4 text-heading">{title}</h2>
      {children}
    </section>
  )
}
