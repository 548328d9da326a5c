import { notFound } from 'next/navigation'
import { cache } from 'react'
import { findPublicMember } from '@/server/accounts'
import { pageContext } from '@/server/flows/page-context'

export const memberAt = cache(
  async (slug: string) => (await findPublicMember((await pageContext()).runtime, slug)) ?? notFound(),
)
