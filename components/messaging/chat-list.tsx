import clsx from 'clsx'
import { usePathname } from 'next/navigation'
import { AppLink } from '@/components/ui/app-link'
import { Avatar } from '@/components/ui/avatar'
import { CountBadge } from '@/components/ui/count-badge'
import { useTimeZone } from '@/hooks/ui/use-time-zone'
import type { Chat } from '@/lib/api/contracts/messaging'
import { todayIn } from '@/lib/calendar/day'
import { formatTime, formatWithoutYear } from '@/lib/calendar/format-day'
import { routes } from '@/lib/routes/routes'

interface Props {
  chats: Chat[]
  now: Date
}

function previewOf({ last_message: last, member, match }: Chat) {
  if (match) return match
  if (!last) return 'No messages yet'
  const text = last.text || 'Photo'
  return last.sender_id === null || last.sender_id === member.id ? text : `You: ${text}`
}

export function ChatList({ chats, now }: Props) {
  const timeZone = useTimeZone()
  const pathname = usePathname()

  function timeOrDay(instant: string) {
    const day = todayIn(timeZone, new Date(instant))
    return day < todayIn(timeZone, now) ? formatWithoutYear(day) : formatTime(instant, timeZone)
  }

  return (
    <ul className="space-y-0.5 p-2">
      {chats.map((chat) => {
        const { id, member, last_message: last } = chat
        const isOpen = pathname === routes.chat(id)
        const unread = isOpen ? 0 : chat.unread
        return (
          <li key={id}>
            <AppLink
              href={routes.chat(id)}
              aria-current={isOpen ? 'page' : undefined}
              className="relative flex items-center gap-3 rounded-control p-3 transition-colors hover:bg-sunken aria-[current]:bg-sunken"
            >
              <Avatar name={member.name} src={member.avatar} />
              <div className="grid flex-1 grid-cols-[minmax(0,1fr)_auto] items-center gap-x-3 gap-y-0.5">
                <p className="truncate font-semibold">{member.name}</p>
                <time dateTime={last?.created_at} className="text-xs text-muted">
                  {last && timeOrDay(last.created_at)}
                </time>
                <div className="col-span-2 flex items-center gap-3">
                  <p className={clsx('flex-1 truncate text-sm', unread > 0 ? 'font-semibold' : 'text-muted')}>
                    {previewOf(chat)}
                  </p>
                  <CountBadge count={unread} label="unread" />
                </div>
              </div>
            </AppLink>
          </li>
        )
      })}
    </ul>
  )
}
