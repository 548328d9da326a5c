import { routes } from '@/lib/routes/routes'

export const PROTECTED_AREAS = [
  'settings',
  'messages',
  'add-new',
  'rentals',
  'lendings',
  'profile',
  'listings',
]

/** What the cookies claim. The guards only steer; each page and call checks the token for itself. */
export interface Visit {
  pathname: string
  hasToken: boolean
  status: string | undefined
}

export const isProtectedPath = (pathname: string) => PROTECTED_AREAS.includes(pathname.split('/')[1] ?? '')

export function authRedirect({ pathname, hasToken }: Visit): string | null {
  return isProtectedPath(pathname) && !hasToken ? routes.login : null
}

export function registrationCompletion({ pathname, hasToken, status }: Visit): string | null {
  return hasToken && status === '0' && pathname !== routes.signUpCompletion ? routes.signUpCompletion : null
}
