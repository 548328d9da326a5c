import { useState } from 'react'
import type { Outbox, Outgoing } from '@/hooks/messaging/outbox'
import { useTimeZone } from '@/hooks/ui/use-time-zone'
import type { ChatDetails, ChatMessage } from '@/lib/api/contracts/messaging'
import { todayIn } from '@/lib/calendar/day'
import { formatDayLong } from '@/lib/calendar/format-day'
import { MessageEntry } from './message-entry'
import { OutgoingMessage } from './outgoing-message'

interface Props {
  chat: ChatDetails
  messages: ChatMessage[]
  waiting: Outgoing[]
  outbox: Outbox
}

const RULED =
  'flex items-center gap-3 py-3 text-xs font-semibold before:h-px before:flex-1 after:h-px after:flex-1'

export function MessageList({ chat, messages, waiting, outbox }: Props) {
  const timeZone = useTimeZone()
  const days = messages.map((message) => todayIn(timeZone, new Date(message.created_at)))
  const isOwn = ({ sender_id: senderId }: ChatMessage) => senderId !== null && senderId !== chat.member.id
  const own = messages.filter(isOwn)

  // It marks where the member left off, so it stays put as they read on.
  const [firstNew] = useState(() =>
    chat.unread > 0 ? messages.filter((message) => !isOwn(message)).at(-chat.unread)?.id : undefined,
  )
  const lastRead = own.findLast(({ id }) => id <= chat.read_up_to)
  function markOf(message: ChatMessage) {
    if (message === lastRead) return 'Read'
    return message === own.at(-1) ? 'Sent' : undefined
  }

  // A message may be heard of before its own call is answered, or although that answer was lost.
  const stored = new Set(own.map((message) => message.client_id))
  const unsent = waiting.filter(({ clientId }) => !stored.has(clientId))

  return (
    <ol className="space-y-1.5">
      {messages.map((message, index) => {
        const day = days[index]
        return (
          <li key={message.id} className="relative">
            {day && day !== days[index - 1] && <p className={`${RULED} text-muted`}>{formatDayLong(day)}</p>}
            {message.id === firstNew && index > 0 && (
              <p className={`${RULED} text-accent before:bg-accent/30 after:bg-accent/30`}>New</p>
            )}
            <MessageEntry message={message} chat={chat} timeZone={timeZone} mark={markOf(message)} />
          </li>
        )
      })}
      {unsent.map((message) => (
        <li key={message.clientId} className="relative">
          <OutgoingMessage message={message} outbox={outbox} />
        </li>
      ))}
    </ol>
  )
}
