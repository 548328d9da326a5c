import type { Metadata } from 'next'
import { cookies } from 'next/headers'
import { redirect } from 'next/navigation'
import { SignUpSteps } from '@/components/accounts/entry/sign-up-steps'
import { COOKIES } from '@/lib/accounts/cookie-names'
import { routes } from '@/lib/routes/routes'

export const metadata: Metadata = { title: 'Finish signing up', robots: { index: false } }

export default async function SignUpCompletionPage() {
  // With a dead or outdated cookie the guard would send a redirect straight back, so the browser mends it first.
  if (!(await cookies()).get(COOKIES.token)?.value) redirect(routes.login)
  return <SignUpSteps />
}
