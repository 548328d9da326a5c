import { ButtonLink } from '@/components/ui/button-link'
import { Notice } from '@/components/ui/notice'
import type { NotificationSettings } from '@/lib/api/contracts/notifications'
import { routes } from '@/lib/routes/routes'

export function SmsNotice({ status }: { status: NotificationSettings['sms_status'] }) {
  if (status === 'ready') return null
  if (status === 'unavailable') {
    return (
      <Notice title="This site does not send text messages">You will hear from us by e-mail only.</Notice>
    )
  }
  return (
    <Notice
      title="Verify your phone to get text messages"
      action={
        <ButtonLink href={routes.account} variant="secondary" size="sm">
          Verify your phone
        </ButtonLink>
      }
    >
      A text is the quickest way to hear of a request or a change of plan.
    </Notice>
  )
}
