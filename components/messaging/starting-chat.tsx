'use client'

import { Button } from '@/components/ui/button'
import { ButtonLink } from '@/components/ui/button-link'
import { EmptyState } from '@/components/ui/empty-state'
import { Spinner } from '@/components/ui/spinner'
import { useStartChat } from '@/hooks/messaging/use-start-chat'
import { ApiError, messageOf } from '@/lib/api/api-error'
import { routes } from '@/lib/routes/routes'

export function StartingChat({ memberId }: { memberId: number }) {
  const { error, tryAgain } = useStartChat(memberId)
  if (!error) return <Spinner label="Opening the chat" className="m-auto size-8 text-accent" />

  const isRefused = error instanceof ApiError && [404, 409].includes(error.status)
  return (
    <EmptyState
      icon="bubble-chat"
      title="The chat could not be opened"
      description={messageOf(error)}
      action={
        isRefused ? (
          <ButtonLink href={routes.messages}>All messages</ButtonLink>
        ) : (
          <Button onClick={tryAgain}>Try again</Button>
        )
      }
      className="flex-1 justify-center"
    />
  )
}
