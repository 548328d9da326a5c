import type { ReactNode } from 'react'
import { Icon } from '@/components/ui/icon'
import { TextLink } from '@/components/ui/text-link'
import type { ChatMessage } from '@/lib/api/contracts/messaging'
import { routes } from '@/lib/routes/routes'

/** The note names the items again, so here they give way to the dates. */
function OrderLabel({ label }: { label: string }) {
  const [, items = label, dates] = /^(.*) · (.*)$/.exec(label) ?? []
  return (
    <div>
      <p className="truncate font-semibold">{items}</p>
      {dates && <p className="text-xs text-muted">{dates}</p>}
    </div>
  )
}

export function OrderNote({ message, time }: { message: ChatMessage; time: ReactNode }) {
  return (
    <div className="mx-auto my-3 flex max-w-md gap-3 rounded-card border bg-canvas p-4 text-sm">
      <span className="grid size-9 shrink-0 place-items-center rounded-full bg-accent-soft text-accent">
        <Icon name="calendar-03" />
      </span>
      <div className="min-w-0 flex-1 space-y-1">
        {message.order_label && <OrderLabel label={message.order_label} />}
        <p className="whitespace-pre-line text-ink-soft">{message.text}</p>
        <p className="flex items-baseline justify-between gap-4 pt-1">
          <span className="text-xs text-muted">{time}</span>
          {message.order_id && <TextLink href={routes.rental(message.order_id)}>View order</TextLink>}
        </p>
      </div>
    </div>
  )
}
