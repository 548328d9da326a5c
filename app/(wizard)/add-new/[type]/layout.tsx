import { notFound } from 'next/navigation'
import type { ReactNode } from 'react'
import { DraftProvider } from '@/components/wizard/draft-provider'
import { todayIn } from '@/lib/calendar/day'
import { findType } from '@/lib/listing/steps'
import { memberPageContext } from '@/server/flows/page-context'
import { categoryTree } from '@/server/listings'
import { requireSuburb } from '@/server/places'

/** For a member whose suburb is no longer in the table. */
const FALLBACK_TIME_ZONE = 'Australia/Melbourne'

interface Props {
  params: Promise<{ type: string }>
  children: ReactNode
}

export default async function DraftLayout({ params, children }: Props) {
  const type = findType((await params).type) ?? notFound()
  const { runtime, member } = await memberPageContext()
  const [categories, home] = await Promise.all([
    categoryTree(runtime.db, type),
    requireSuburb(runtime.db, { suburb: member.suburb ?? '', post_code: member.postCode ?? '' }).catch(
      () => null,
    ),
  ])
  const today = todayIn(home?.timeZone ?? FALLBACK_TIME_ZONE, runtime.clock.now())

  return (
    <DraftProvider key={member.id} memberId={member.id} type={type} categories={categories} today={today}>
      {children}
    </DraftProvider>
  )
}
