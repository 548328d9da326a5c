import Cookies from 'js-cookie'
import type { Login } from '@/lib/api/contracts/accounts'
import { addMs, SECOND_MS } from '@/lib/durations'
import { COOKIES } from './cookie-names'
import { IDLE_LOGIN_MS, REMEMBERED_LOGIN_MS } from './lifetimes'
import { localPath } from './local-path'
import { readStored, writeStored } from './local-storage'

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

  return {
    scope,
    token,
    endsWhenIdle,
    save({ access_token: accessToken, profile }: Login, isRemembered: boolean) {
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
    clear() {
      Cookies.remove(COOKIES.token, scope())
      Cookies.remove(COOKIES.status, scope())
      writeStored('sessionFlag', null)
      writeStored('userData', null)
    },
    saveCurrentPath() {
      Cookies.set(COOKIES.redirectAfterLogin, location.pathname + location.search, scope())
    },
    /** The path saved for after login, confined to this site. It is honoured once. */
    takeSavedPath(fallback?: string) {
      const path = Cookies.get(COOKIES.redirectAfterLogin)
      Cookies.remove(COOKIES.redirectAfterLogin, scope())
      return localPath(path, fallback)
    },
  }
}
