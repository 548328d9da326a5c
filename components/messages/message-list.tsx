import clsx from 'clsx'
import { Icon } from '@/components/ui/icon'
import { TextLink } from '@/components/ui/text-link'
import { useTimeZone } from '@/hooks/messages/use-time-zone'
import type { PublicMember } from '@/lib/api/contracts/accounts'
import type { ChatMessage } from '@/lib/api/contracts/messaging'
import { todayIn } from '@/lib/calendar/day'
import { formatDayLong, formatTime } from '@/lib/calendar/format-day'
import { routes } from '@/lib/routes'

interface EntryProps {
  message: ChatMessage
  time: string
}

function OrderNote({ message, time }: EntryProps) {
  return (
    <div className="mx-auto my-3 flex w-fit max-w-[min(100%,28rem)] gap-3 rounded-card border bg-canvas px-4 py-3 text-sm">
      <Icon name="calendar-03" className="text-accent" />
      <div className="min-w-0">
        <p className="whitespace-pre-line text-ink-soft">{message.text}</p>
        <p className="mt-1 flex items-baseline justify-between gap-4">
          <time dateTime={message.created_at} className="text-xs text-muted">
            {time}
          </time>
          {message.order_id && <TextLink href={routes.rental(message.order_id)}>View order</TextLink>}
        </p>
      </div>
    </div>
  )
}

function Bubble({ message, time, other }: EntryProps & { other: PublicMember }) {
  const isOwn = message.sender_id !== other.id
  return (
    <div
      className={clsx(
        'flex w-fit max-w-[min(85%,32rem)] flex-wrap items-baseline justify-end gap-x-3 rounded-card px-3.5 py-2',
        isOwn ? 'ml-auto rounded-br-sm bg-accent text-white' : 'rounded-bl-sm bg-sunken',
      )}
    >
      <span className="sr-only">{isOwn ? 'You' : other.name}: </span>
      <p dir="auto" className="min-w-0 grow whitespace-pre-wrap">
        {message.text}
      </p>
      <time dateTime={message.created_at} className={clsx('text-xs', isOwn ? 'text-white/80' : 'text-muted')}>
        {time}
      </time>
    </div>
  )
}

export function MessageList({ messages, other }: { messages: ChatMessage[]; other: PublicMember }) {
  const timeZone = useTimeZone()
  const days = messages.map((message) => todayIn(timeZone, new Date(message.created_at)))

  return (
    <ol className="space-y-1.5">
      {messages.map((message, index) => {
        const day = days[index]
        const entry = { message, time: formatTime(message.created_at, timeZone) }
        return (
          <li key={message.id} className="relative">
            {day && day !== days[index - 1] && (
              <p className="py-3 text-center text-xs font-semibold text-muted">{formatDayLong(day)}</p>
            )}
            {message.sender_id === null ? <OrderNote {...entry} /> : <Bubble {...entry} other={other} />}
          </li>
        )
      })}
    </ol>
  )
}
