import type { ComponentProps } from 'react'
import { Button } from '@/components/ui/button'
import { PROVIDER_NAMES, type SocialProvider } from '@/lib/accounts/social-login'

const ICONS = { google: 'google', facebook: 'facebook-01' } as const

export function ProviderButton({
  provider,
  ...props
}: ComponentProps<typeof Button> & { provider: SocialProvider }) {
  const name = PROVIDER_NAMES[provider]
  return (
    <Button variant="secondary" icon={ICONS[provider]} aria-label={`Continue with ${name}`} {...props}>
      {name}
    </Button>
  )
}
