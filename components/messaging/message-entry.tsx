import clsx from 'clsx'
import { Icon } from '@/components/ui/icon'
import type { ChatDetails, ChatMessage } from '@/lib/api/contracts/messaging'
import { formatTime } from '@/lib/calendar/format-day'
import { hasContactDetails } from '@/lib/text/contact-details'
import { Bubble } from './bubble'
import { OrderNote } from './order-note'
import { SentPhoto } from './sent-photo'

interface Props {
  message: ChatMessage
  chat: ChatDetails
  timeZone: string
  mark?: 'Sent' | 'Read'
}

export function MessageEntry({ message, chat, timeZone, mark }: Props) {
  const time = <time dateTime={message.created_at}>{formatTime(message.created_at, timeZone)}</time>
  if (message.sender_id === null) return <OrderNote message={message} time={time} />

  const { text, photo } = message
  const { id: otherId, name } = chat.member
  const isOwn = message.sender_id !== otherId
  const picture = photo && <SentPhoto photo={photo} title={isOwn ? 'Your photo' : `Photo from ${name}`} />
  const caption = clsx('mt-1 flex items-center gap-1 px-1 text-xs', isOwn && 'justify-end')

  return (
    <>
      <Bubble
        author={isOwn ? 'You' : name}
        isOwn={isOwn}
        text={text}
        hasLinks={chat.has_accepted_order}
        picture={picture}
      >
        {time}
      </Bubble>
      {!chat.has_accepted_order && hasContactDetails(text) && (
        <p className={clsx(caption, 'text-warning')}>
          <Icon name="alert-02" className="size-3.5" />
          Contains contact details. Book and pay only here.
        </p>
      )}
      {mark && (
        <p className={clsx(caption, mark === 'Read' ? 'text-accent' : 'text-muted')}>
          <Icon name={mark === 'Read' ? 'checkmark-circle-02' : 'tick-02'} className="size-3.5" />
          {mark}
        </p>
      )}
    </>
  )
}
