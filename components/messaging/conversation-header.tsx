import { useState } from 'react'
import { AppLink } from '@/components/ui/app-link'
import { Avatar } from '@/components/ui/avatar'
import { ConfirmDialog } from '@/components/ui/confirm-dialog'
import { Icon } from '@/components/ui/icon'
import { IconButton } from '@/components/ui/icon-button'
import { useSetBlocked } from '@/hooks/messaging/use-chat'
import { useOpenPopup } from '@/hooks/ui/app-context'
import { useDisclosure } from '@/hooks/ui/use-disclosure'
import type { Chat } from '@/lib/api/contracts/messaging'
import { routes } from '@/lib/routes/routes'

const OPTION = 'flex h-touch w-full items-center gap-3 rounded-control px-3 text-left hover:bg-sunken'

function ChatOptions({ chat: { id, member, is_blocked: isBlocked } }: { chat: Chat }) {
  const { isOpen, toggle, close, buttonRef } = useDisclosure()
  const [isAsking, setAsking] = useState(false)
  const blocking = useSetBlocked(id)
  const openPopup = useOpenPopup()

  /** A dialog gives the focus back to whatever had it, and the option is about to go. */
  function choose(act: () => void) {
    buttonRef.current?.focus()
    close()
    act()
  }

  return (
    <div className="relative">
      <IconButton
        ref={buttonRef}
        icon="more-horizontal"
        label="Chat options"
        aria-expanded={isOpen}
        onClick={toggle}
      />
      {isOpen && (
        <div className="absolute top-full right-0 z-10 mt-1 w-52 animate-fade-in rounded-card border bg-surface p-2 shadow-overlay">
          <AppLink href={routes.user(member.slug)} className={OPTION}>
            <Icon name="user-circle" /> View profile
          </AppLink>
          <button
            type="button"
            className={OPTION}
            onClick={() => choose(() => openPopup({ name: 'report', subject: 'member', id: member.id }))}
          >
            <Icon name="alert-circle" /> Report
          </button>
          <button
            type="button"
            className={OPTION}
            onClick={() => choose(() => (isBlocked ? blocking.mutate(false) : setAsking(true)))}
          >
            <Icon name="square-lock-02" /> {isBlocked ? 'Unblock' : 'Block'}
          </button>
        </div>
      )}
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
    </div>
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
