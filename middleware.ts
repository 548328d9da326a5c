import { NextResponse, type NextRequest } from 'next/server'
import { COOKIES } from '@/lib/accounts/cookie-names'
import { authRedirect, registrationCompletion, type Visit } from '@/lib/accounts/guards'
import { contentSecurityPolicy } from '@/server/platform/http/content-security-policy'
import { isHttps } from '@/server/platform/http/security-headers'
import { currentRuntime } from '@/server/platform/runtime'

export const config = {
  runtime: 'nodejs',
  // Middleware cuts bodies at 10 MB, so the API and its uploads must stay out.
  matcher: '/((?!api/|_next/static/|media/|generated/|sitemap|icon\\.svg$|robots\\.txt$).*)',
}

function guard(request: NextRequest): NextResponse | null {
  const { pathname, search } = request.nextUrl
  const visit: Visit = {
    pathname,
    hasToken: Boolean(request.cookies.get(COOKIES.token)?.value),
    status: request.cookies.get(COOKIES.status)?.value,
  }
  const redirectTo = (path: string) => NextResponse.redirect(new URL(path, request.url))

  const login = authRedirect(visit)
  if (login) {
    const response = redirectTo(login)
    const settings = currentRuntime().config
    const cookie = { domain: settings.cookieDomain, sameSite: 'lax', secure: isHttps(settings) } as const
    response.cookies.set(COOKIES.redirectAfterLogin, pathname + search, cookie)
    return response
  }
  const completion = registrationCompletion(visit)
  return completion ? redirectTo(completion) : null
}

/** Next reads the nonce from the request's copy of the policy and puts it on its scripts. */
function withContentSecurityPolicy(request: NextRequest): NextResponse {
  const nonce = btoa(crypto.randomUUID())
  const policy = contentSecurityPolicy(currentRuntime().config, nonce)
  const headers = new Headers(request.headers)
  headers.set('content-security-policy', policy)
  headers.set('x-nonce', nonce)

  const response = NextResponse.next({ request: { headers } })
  response.headers.set('content-security-policy', policy)
  return response
}

export function middleware(request: NextRequest) {
  return guard(request) ?? withContentSecurityPolicy(request)
}
