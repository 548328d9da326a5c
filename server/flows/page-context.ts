import { cookies } from 'next/headers'
import { redirect } from 'next/navigation'
import { connection } from 'next/server'
import { cache } from 'react'
import { COOKIES } from '@/lib/accounts/cookie-names'
import { routes } from '@/lib/routes/routes'
import { authenticate } from '@/server/accounts'
import { currentRuntime } from '@/server/platform/runtime'

/** What a page renders from: the runtime, and the member whose cookie came with the request, if any. */
export const pageContext = cache(async () => {
  // The build has no runtime. This tells it that the page is rendered on request.
  await connection()
  const runtime = currentRuntime()
  const token = (await cookies()).get(COOKIES.token)?.value
  const caller = token ? await authenticate(runtime, token) : null
  return { runtime, member: caller?.member ?? null }
})

/** For a page behind the guards, which only see that a cookie exists, not whether its login is alive. */
export async function memberPageContext() {
  const { runtime, member } = await pageContext()
  if (!member) redirect(routes.login)
  if (!member.signUpCompletedAt) redirect(routes.signUpCompletion)
  return { runtime, member }
}
