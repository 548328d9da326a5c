'use client'

import { useMutation } from '@tanstack/react-query'
import { useEffect } from 'react'
import { ButtonLink } from '@/components/ui/button-link'
import { NarrowPage } from '@/components/ui/narrow-page'
import { Notice } from '@/components/ui/notice'
import { Spinner } from '@/components/ui/spinner'
import { useEnter } from '@/hooks/accounts/use-enter'
import { useApi, useSettings } from '@/hooks/ui/app-context'
import { useOnArrival } from '@/hooks/ui/use-on-arrival'
import { providersOff } from '@/lib/accounts/social-login'
import { messageOf } from '@/lib/api/api-error'
import { googleLoginAddress, takeGoogleToken } from '@/lib/browser/google-redirect'
import { routes } from '@/lib/routes/routes'

const TITLE = 'Log in with Google'

function Waiting({ reason }: { reason: string }) {
  return (
    <NarrowPage title={TITLE} description={reason}>
      <Spinner label={reason} className="mx-auto block size-10 text-accent" />
    </NarrowPage>
  )
}

function Stopped({ reason }: { reason: string }) {
  return (
    <NarrowPage title={TITLE} description="You can still log in with your e-mail address and password.">
      <Notice tone="error">{reason}</Notice>
      <ButtonLink href={routes.login} size="lg" fullWidth className="mt-5">
        Back to log in
      </ButtonLink>
    </NarrowPage>
  )
}

export function GoogleStart() {
  const { googleClientId } = useSettings()
  useEffect(() => {
    // Replaced, so that Back from Google's page does not bounce there again.
    if (googleClientId) location.replace(googleLoginAddress(googleClientId))
  }, [googleClientId])

  return googleClientId ? (
    <Waiting reason="Taking you to Google." />
  ) : (
    <Stopped reason={providersOff(['google'])} />
  )
}

export function GoogleCallback() {
  const api = useApi()
  const { googleClientId } = useSettings()
  const { enter } = useEnter()
  const {
    data: isIn,
    error,
    mutate,
  } = useMutation({
    async mutationFn() {
      const token = takeGoogleToken()
      if (!token) return false
      const request = { params: { provider: 'google' }, body: { access_token: token } } as const
      enter(await api('POST /api/login/{provider}', request))
      return true
    },
  })
  useOnArrival(() => googleClientId && mutate())

  if (!googleClientId) return <Stopped reason={providersOff(['google'])} />
  if (error) return <Stopped reason={messageOf(error)} />
  if (isIn === false) return <Stopped reason="The login was cancelled, or was not started in this tab." />
  return <Waiting reason="Logging you in." />
}
