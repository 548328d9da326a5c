import type { Metadata } from 'next'
import { redirect } from 'next/navigation'
import { EntrancePage } from '@/components/accounts/entry/entrance-page'
import { routes } from '@/lib/routes/routes'
import { pageContext } from '@/server/flows/page-context'

export const metadata: Metadata = { title: 'Log in' }

export default async function LoginPage() {
  const { member } = await pageContext()
  if (member) redirect(routes.home)
  return <EntrancePage name="login" />
}
