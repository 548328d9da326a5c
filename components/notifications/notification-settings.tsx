'use client'

import { Card } from '@/components/ui/card'
import { Switch } from '@/components/ui/fields/switch'
import { useNotificationSettings } from '@/hooks/notifications/use-notification-settings'
import type { NotificationSettings as Settings } from '@/lib/api/contracts/notifications'
import { TOPICS } from '@/lib/notifications/notification-topics'
import { SmsNotice } from './sms-notice'

const CHANNEL_COLUMN = 'w-16 text-center sm:w-24'
const SWITCH = '*:justify-center *:gap-0'

export function NotificationSettings({ initial }: { initial: Settings }) {
  const { settings, choose, isSaved } = useNotificationSettings(initial)
  const canText = settings.sms_status === 'ready'

  return (
    <div className="space-y-4">
      <SmsNotice status={settings.sms_status} />
      <Card className="py-2 sm:py-2">
        <table className="w-full text-sm">
          <thead className="text-muted">
            <tr className="*:py-3 *:font-semibold">
              <th scope="col" className="text-left">
                Tell me about
              </th>
              <th scope="col" className={CHANNEL_COLUMN}>
                E-mail
              </th>
              <th scope="col" className={CHANNEL_COLUMN}>
                SMS
              </th>
            </tr>
          </thead>
          <tbody>
            {settings.topics.map(({ topic, email, sms, is_email_required }) => (
              <tr key={topic} className="border-t">
                <th scope="row" className="py-4 pr-2 text-left font-normal">
                  <span className="block font-semibold">{TOPICS[topic].label}</span>
                  <span className="mt-0.5 block text-muted">{TOPICS[topic].description}</span>
                </th>
                <td className={CHANNEL_COLUMN}>
                  {is_email_required ? (
                    <span className="text-muted">Always</span>
                  ) : (
                    <Switch
                      label={<span className="sr-only">{TOPICS[topic].label} by e-mail</span>}
                      className={SWITCH}
                      checked={email}
                      onChange={({ target }) => choose(topic, 'email', target.checked)}
                    />
                  )}
                </td>
                <td className={CHANNEL_COLUMN}>
                  <Switch
                    label={<span className="sr-only">{TOPICS[topic].label} by SMS</span>}
                    className={SWITCH}
                    checked={canText && sms}
                    disabled={!canText}
                    onChange={({ target }) => choose(topic, 'sms', target.checked)}
                  />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </Card>
      <p className="text-sm text-muted">
        We always e-mail you about a charge, a deadline that could cost you money, and your account’s
        security. Between 9 pm and 8 am we text you only when another member writes or acts on an order.
      </p>
      <p role="status" className="sr-only">
        {isSaved && 'Saved'}
      </p>
    </div>
  )
}
