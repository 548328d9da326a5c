import { GoogleOAuthProvider, useGoogleLogin, useGoogleOAuth } from '@react-oauth/google'
import { useEnter } from '@/hooks/accounts/use-enter'
import { useSocialLogin } from '@/hooks/accounts/use-social-login'
import { authRoutes } from '@/lib/routes/auth-routes'
import { ProviderButton } from './provider-button'

/** Where Google's script or its popup is blocked, the whole page goes to Google instead. */
function Opener({ disabled }: { disabled: boolean }) {
  const { scriptLoadedSuccessfully } = useGoogleOAuth()
  const { logIn, reportFailure } = useSocialLogin('google')
  const { detour } = useEnter()
  const redirect = () => detour(authRoutes.googleStart)

  const openPopup = useGoogleLogin({
    flow: 'implicit',
    onSuccess: ({ access_token: token }) => logIn(token),
    onError: ({ error }) => error !== 'access_denied' && reportFailure(),
    onNonOAuthError: ({ type }) => type !== 'popup_closed' && redirect(),
  })
  return (
    <ProviderButton
      provider="google"
      disabled={disabled}
      onClick={() => (scriptLoadedSuccessfully ? openPopup() : redirect())}
    />
  )
}

export function GoogleButton({ clientId, disabled }: { clientId: string; disabled: boolean }) {
  return (
    <GoogleOAuthProvider clientId={clientId}>
      <Opener disabled={disabled} />
    </GoogleOAuthProvider>
  )
}
