import { notFound } from 'next/navigation'
import type { ReactNode } from 'react'
import { DraftProvider } from '@/components/listings/wizard/draft-provider'
import { findType } from '@/lib/listings/steps'
import { memberPageContext } from '@/server/flows/page-context'
import { categoryTree, ownerToday } from '@/server/listings'

interface Props {
  params: Promise<{ type: string }>
  children: ReactNode
}

export default async function DraftLayout({ params, children }: Props) {
  const type = findType((await params).type) ?? notFound()
  const { runtime, member } = await memberPageContext()
  const [categories, today] = await Promise.all([
    categoryTree(runtime.db, type),
    ownerToday(runtime.db, member.id, runtime.clock.now()),
  ])

  return (
    <DraftProvider key={member.id} memberId={member.id} type={type} categories={categories} today={today}>
      {children}
    </DraftProvider>
  )
}
