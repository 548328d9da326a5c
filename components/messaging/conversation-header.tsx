import { useState } from 'react'
import { AppLink } from '@/components/ui/app-link'
import { Avatar } from '@/components/ui/avatar'
import { ConfirmDialog } from '@/components/ui/confirm-dialog'
import { Icon } from '@/components/ui/icon'
import { IconButton } from '@/components/ui/icon-button'
import { Menu } from '@/components/ui/menu'
import { useSetBlocked } from '@/hooks/messaging/use-chat'
import { useOpenPopup } from '@/hooks/ui/app-context'
import type { Chat } from '@/lib/api/contracts/messaging'
import { routes } from '@/lib/routes/routes'

function ChatOptions({ chat: { id, member, is_blocked: isBlocked } }: { chat: Chat }) {
  const [isAsking, setAsking] = useState(false)
  const blocking = useSetBlocked(id)
  const openPopup = useOpenPopup()

  return (
    <>
      <Menu
        button={<IconButton icon="more-horizontal" label="Chat options" />}
        items={[
          { icon: 'user-circle', label: 'View profile', action: routes.user(member.slug) },
          {
            icon: 'alert-circle',
            label: 'Report',
            action: () => openPopup({ name: 'report', subject: 'member', id: member.id }),
          },
          isBlocked
            ? { icon: 'square-lock-02', label: 'Unblock', action: () => blocking.mutate(false) }
            : { icon: 'square-lock-02', label: 'Block', action: () => setAsking(true) },
        ]}
      />
      <ConfirmDialog
        open={isAsking}
        title={`Block ${member.name}?`}
        description="Neither of you can send the other a request or a message until you unblock them. An open order between you carries on, and keeps this chat open until it ends."
        confirmLabel="Block"
        destructive
        loading={blocking.isPending}
        onClose={() => setAsking(false)}
        onConfirm={() => blocking.mutate(true, { onSuccess: () => setAsking(false) })}
      />
    </>
  )
}

export function ConversationHeader({ chat }: { chat: Chat }) {
  const other = chat.member
  return (
    <div className="flex h-16 shrink-0 items-center gap-3 border-b px-2 lg:h-header lg:pr-4 lg:pl-6">
      <AppLink
        href={routes.messages}
        aria-label="All messages"
        className="-mr-2 grid size-touch shrink-0 place-items-center rounded-full hover:bg-ink/6 lg:hidden"
      >
        <Icon name="arrow-left-02" />
      </AppLink>
      <Avatar name={other.name} src={other.avatar} />
      <div className="min-w-0 flex-1">
        <h2 className="truncate font-semibold">{other.name}</h2>
        <p className="truncate text-xs text-muted">
          {other.is_stripe_verified && 'Identity verified · '}Joined in {other.register_year}
        </p>
      </div>
      <ChatOptions chat={chat} />
    </div>
  )
}
