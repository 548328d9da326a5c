import type { Metadata } from 'next'
import { ResetPage } from '@/components/accounts/entry/reset-page'
import type { RouteProps } from '@/lib/routes/route-props'
import { findResetAddress } from '@/server/accounts'
import { pageContext } from '@/server/flows/page-context'

export const metadata: Metadata = { title: 'Choose a new password', robots: { index: false } }

export default async function ResetPasswordPage({ searchParams }: RouteProps) {
  const { runtime } = await pageContext()
  const token = String((await searchParams).token ?? '')
  return <ResetPage token={token} email={await findResetAddress(runtime, token)} />
}
