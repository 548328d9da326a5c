import type { Metadata } from 'next'
import { TypeChoice } from '@/components/listings/wizard/type-choice'
import { TYPE_CHOICE_TITLE } from '@/lib/listings/steps'
import { memberPageContext } from '@/server/flows/page-context'

export const metadata: Metadata = { title: TYPE_CHOICE_TITLE }

export default async function AddNewPage() {
  const { member } = await memberPageContext()
  return <TypeChoice memberId={member.id} />
}
