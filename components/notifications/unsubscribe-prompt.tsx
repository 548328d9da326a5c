'use client'

import { Button } from '@/components/ui/button'
import { ButtonLink } from '@/components/ui/button-link'
import { EmptyState } from '@/components/ui/empty-state'
import { ErrorNotice } from '@/components/ui/error-notice'
import { useUnsubscribe } from '@/hooks/notifications/use-unsubscribe'
import { TOPICS, type NotificationTopic } from '@/lib/notifications/notification-topics'
import { routes } from '@/lib/routes/routes'

interface UnsubscribePromptProps {
  linkKey: string
  topic: NotificationTopic
  isOn: boolean
}

export function UnsubscribePrompt({ linkKey, topic, isOn }: UnsubscribePromptProps) {
  const unsubscribe = useUnsubscribe(linkKey, topic)
  const isDone = !isOn || unsubscribe.isSuccess
  const name = TOPICS[topic].label.toLowerCase()

  return (
    <div aria-live="polite">
      <EmptyState
        headingAs="h1"
        icon={isDone ? 'checkmark-circle-02' : 'mail-01'}
        title={isDone ? 'You are unsubscribed' : `Stop e-mails about ${name}?`}
        description={
          isDone
            ? `We will not e-mail you about ${name} any more. You can turn them back on in your settings.`
            : 'Your other notifications stay as they are.'
        }
        action={
          <>
            {!isDone && (
              <Button loading={unsubscribe.isPending} onClick={() => unsubscribe.mutate()}>
                Unsubscribe
              </Button>
            )}
            <ButtonLink href={routes.notifications} variant="secondary">
              Notification settings
            </ButtonLink>
          </>
        }
      />
      <ErrorNotice error={unsubscribe.error} />
    </div>
  )
}
