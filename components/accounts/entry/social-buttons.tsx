import { useId } from 'react'
import { useSettings } from '@/hooks/ui/app-context'
import { useIsHydrated } from '@/hooks/ui/use-is-hydrated'
import { providersOff } from '@/lib/accounts/social-login'
import { FacebookButton } from './facebook-button'
import { GoogleButton } from './google-button'
import { ProviderButton } from './provider-button'

export function SocialButtons({ isBusy }: { isBusy: boolean }) {
  const { googleClientId, facebook } = useSettings()
  const reasonId = useId()
  const disabled = !useIsHydrated() || isBusy
  const off = { disabled: true, 'aria-describedby': reasonId }

  return (
    <div className="mt-5">
      <p className="flex items-center gap-3 text-sm text-muted before:grow before:border-t before:border-ink/10 after:grow after:border-t after:border-ink/10">
        or continue with
      </p>
      <div className="mt-4 grid grid-cols-2 gap-3">
        {googleClientId ? (
          <GoogleButton clientId={googleClientId} disabled={disabled} />
        ) : (
          <ProviderButton provider="google" {...off} />
        )}
        {facebook ? (
          <FacebookButton app={facebook} disabled={disabled} />
        ) : (
          <ProviderButton provider="facebook" {...off} />
        )}
      </div>
      {!(googleClientId && facebook) && (
        <p id={reasonId} className="mt-3 text-center text-xs text-balance text-muted">
          {providersOff(googleClientId ? ['facebook'] : facebook ? ['google'] : ['google', 'facebook'])}
        </p>
      )}
    </div>
  )
}
