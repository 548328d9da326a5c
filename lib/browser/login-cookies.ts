import Cookies from 'js-cookie'
import { COOKIES } from '@/lib/accounts/cookie-names'
import { IDLE_LOGIN_MS, REMEMBERED_LOGIN_MS } from '@/lib/accounts/lifetimes'
import { localPath } from '@/lib/accounts/local-path'
import type { Login } from '@/lib/api/contracts/accounts'
import { addMs, SECOND_MS } from '@/lib/calendar/durations'
import { readStored, writeStored } from './storage'

/** A request later than this after the last activity is a page polling, which must not keep a login alive. */
const REQUEST_FOLLOWS_ACTIVITY_MS = 20 * SECOND_MS

export type LoginCookies = ReturnType<typeof createLoginCookies>

/** The browser's record of a login: its cookies, and the flag that says it ends when idle. */
export function createLoginCookies(domain: string | null) {
  let activeAt = Date.now()

  const scope = () =>
    ({ domain: domain ?? undefined, sameSite: 'lax', secure: location.protocol === 'https:' }) as const
  const endsWhenIdle = () => readStored('sessionFlag') !== null
  const token = () => Cookies.get(COOKIES.token)

  function write(name: string, value: string | undefined) {
    const expires = addMs(new Date(), endsWhenIdle() ? IDLE_LOGIN_MS : REMEMBERED_LOGIN_MS)
    if (value) Cookies.set(name, value, { ...scope(), expires })
  }

  function slide() {
    if (!endsWhenIdle()) return
    for (const name of [COOKIES.token, COOKIES.status]) write(name, Cookies.get(name))
  }

  /** Why the last login is over, unless the member logged out. */
  function whyEnded() {
    if (!readStored('userData')) return readStored('loginEnded')
    return endsWhenIdle() && !token() ? 'idle' : 'refused'
  }

  function forget(why: string | null) {
    // Written first, because other tabs read it when the profile goes.
    writeStored('loginEnded', why)
    // A visitor comes through here too, and keeps the place that they chose.
    if (readStored('userData')) Cookies.remove(COOKIES.location, scope())
    Cookies.remove(COOKIES.token, scope())
    Cookies.remove(COOKIES.status, scope())
    for (const name of ['sessionFlag', 'signUpFlag', 'userData'] as const) writeStored(name, null)
  }

  return {
    scope,
    token,
    endsWhenIdle,
    whyEnded,
    save({ access_token: accessToken, profile }: Login, isRemembered: boolean) {
      writeStored('loginEnded', null)
      writeStored('sessionFlag', isRemembered ? null : 'true')
      write(COOKIES.token, accessToken)
      write(COOKIES.status, String(profile.status))
    },
    saveStatus: (status: number) => write(COOKIES.status, String(status)),
    noteActivity() {
      activeAt = Date.now()
      slide()
    },
    tokenForRequest() {
      if (Date.now() - activeAt < REQUEST_FOLLOWS_ACTIVITY_MS) slide()
      return token()
    },
    clear: () => forget(null),
    lapse: () => forget(whyEnded()),
    saveCurrentPath() {
      Cookies.set(COOKIES.redirectAfterLogin, location.pathname + location.search, scope())
    },
    /** The path saved for after login, confined to this site. It is honoured once. */
    takeSavedPath(fallback?: string) {
      const path = readStored('returnPath') ?? Cookies.get(COOKIES.redirectAfterLogin)
      writeStored('returnPath', null)
      Cookies.remove(COOKIES.redirectAfterLogin, scope())
      return localPath(path, fallback)
    },
  }
}
