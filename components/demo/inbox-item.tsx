import { EmailText } from '@/components/ui/email-text'
import { Icon } from '@/components/ui/icon'
import { TEXT_LINK_STYLE } from '@/components/ui/text-link'
import { localPathOf } from '@/lib/accounts/local-path'
import type { InboxMessage } from '@/lib/api/contracts/demo'
import { formatDemoTime } from './format-demo-time'

/** An e-mail's button, which its text gives as "Label: address". */
const ACTION = /^([^\n:]+): (https?:\/\/\S+)$/m

export function InboxItem({ message }: { message: InboxMessage }) {
  const isSms = message.channel === 'sms'
  const [, label, url = ''] = ACTION.exec(message.text) ?? []
  return (
    <li className="flex gap-3 p-4">
      <Icon
        name={isSms ? 'smart-phone-01' : 'mail-01'}
        label={isSms ? 'SMS' : 'E-mail'}
        className="mt-0.5 text-muted"
      />
      <div className="min-w-0 flex-1">
        <h3 className="font-semibold">{message.subject || 'Text message'}</h3>
        <p className="mt-0.5 text-xs text-muted">
          To <EmailText>{message.to}</EmailText> ·{' '}
          <span className="whitespace-nowrap">{formatDemoTime(message.sent_at)}</span>
        </p>
        {message.code && (
          <p className="mt-3 w-fit rounded-control bg-accent-soft px-4 py-2 font-mono text-2xl font-bold tracking-widest text-accent select-all">
            {message.code}
          </p>
        )}
        <p className="mt-3 text-sm whitespace-pre-line text-ink-soft">{message.text}</p>
        {URL.canParse(url) && (
          <a href={localPathOf(url)} className={`${TEXT_LINK_STYLE} mt-3 inline-block text-sm`}>
            {label}
          </a>
        )}
      </div>
    </li>
  )
}
