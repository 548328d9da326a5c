import { Button } from '@/components/ui/button'
import { useSetBlocked } from '@/hooks/messaging/use-chat'
import type { Chat } from '@/lib/api/contracts/messaging'

export function ClosedComposer({ chat: { id, is_blocked: isBlocked } }: { chat: Chat }) {
  const blocking = useSetBlocked(id)
  return (
    <div className="flex items-center justify-center gap-4 border-t bg-canvas p-4">
      <p role="status" className="text-sm text-muted">
        <span className="font-semibold text-ink">
          {isBlocked ? 'You have blocked this member.' : 'This member cannot be messaged.'}
        </span>{' '}
        Updates about your orders still appear here.
      </p>
      {isBlocked && (
        <Button
          variant="secondary"
          size="sm"
          className="shrink-0"
          loading={blocking.isPending}
          onClick={() => blocking.mutate(false)}
        >
          Unblock
        </Button>
      )}
    </div>
  )
}
