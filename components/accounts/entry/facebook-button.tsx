import { useQuery } from '@tanstack/react-query'
import { useSocialLogin } from '@/hooks/accounts/use-social-login'
import { loadFacebookSdk } from '@/lib/browser/facebook-sdk'
import { ProviderButton } from './provider-button'

interface FacebookButtonProps {
  app: { appId: string; version: string }
  disabled: boolean
}

export function FacebookButton({ app, disabled }: FacebookButtonProps) {
  const { logIn, reportFailure } = useSocialLogin('facebook')
  // Loaded ahead, because a browser lets a popup open only in the click itself.
  const sdk = useQuery({
    queryKey: ['facebook-sdk', app],
    queryFn: () => loadFacebookSdk(app),
    staleTime: 'static',
    structuralSharing: false,
  })

  function open() {
    if (!sdk.data) {
      reportFailure()
      return void sdk.refetch()
    }
    sdk.data.login(({ authResponse }) => authResponse?.accessToken && logIn(authResponse.accessToken), {
      scope: 'email',
    })
  }

  return <ProviderButton provider="facebook" disabled={disabled} loading={sdk.isLoading} onClick={open} />
}
