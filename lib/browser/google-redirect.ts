import { authRoutes } from '@/lib/routes/auth-routes'
import { randomKey } from './random-key'
import { readStored, writeStored } from './storage'

/** Google's page for the implicit flow, for a browser in which its popup cannot open. */
export function googleLoginAddress(clientId: string) {
  const state = randomKey()
  writeStored('googleLoginState', state)
  const query = new URLSearchParams({
    client_id: clientId,
    redirect_uri: location.origin + authRoutes.googleCallback,
    response_type: 'token',
    scope: 'openid profile email',
    state,
  })
  return `https://accounts.google.com/o/oauth2/v2/auth?${query}`
}

/** Null unless this tab asked for the token. Otherwise a link could log someone in to its author's account. */
export function takeGoogleToken() {
  const answer = new URLSearchParams(location.hash.slice(1))
  const asked = readStored('googleLoginState')
  writeStored('googleLoginState', null)
  history.replaceState(null, '', location.pathname)
  return asked && answer.get('state') === asked ? answer.get('access_token') : null
}
