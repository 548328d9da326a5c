'use client'

import { NarrowPage } from '@/components/ui/narrow-page'
import { TextLink } from '@/components/ui/text-link'
import { useProfile } from '@/hooks/ui/app-context'
import { routes } from '@/lib/routes/routes'
import { useRestoreSteps } from './restore-steps'

export function RestorePage() {
  const profile = useProfile()
  const { content, ...heading } = useRestoreSteps(profile?.email)
  const back = profile ? (
    <TextLink href={routes.account}>Back to your account</TextLink>
  ) : (
    <TextLink href={routes.login}>Back to log in</TextLink>
  )
  return (
    <NarrowPage {...heading} aside={back}>
      {content}
    </NarrowPage>
  )
}
