import { Button } from '@/components/ui/button'
import type { Outbox, Outgoing } from '@/hooks/messaging/outbox'
import { Bubble } from './bubble'
import { FilePreview } from './file-preview'

function stateOf({ failure, progress }: Outgoing) {
  if (failure) return 'Not sent'
  return progress !== undefined && progress < 1 ? `Sending ${Math.round(progress * 100)}%` : 'Sending…'
}

export function OutgoingMessage({ message, outbox }: { message: Outgoing; outbox: Outbox }) {
  const { clientId, text, file, photoId, failure } = message
  const picture = (file ?? photoId) && (
    <FilePreview file={file} className="aspect-4/3 w-full rounded-control" />
  )
  return (
    <>
      <Bubble author="You" isOwn text={text} picture={picture}>
        <span aria-live="off">{stateOf(message)}</span>
      </Bubble>
      {failure && (
        <div className="mt-1 flex flex-wrap items-center justify-end gap-x-2">
          <p role="alert" className="text-right text-sm text-danger">
            {failure.reason ?? 'Your message was not sent.'}
          </p>
          <div className="flex flex-wrap justify-end gap-1">
            {file && !photoId && text && failure.reason && (
              <Button variant="secondary" size="sm" onClick={() => outbox.retryWithoutPhoto(clientId)}>
                Send text only
              </Button>
            )}
            <Button variant="secondary" size="sm" onClick={() => outbox.retry(clientId)}>
              Try again
            </Button>
            <Button variant="ghost" size="sm" onClick={() => outbox.discard(clientId)}>
              Delete
            </Button>
          </div>
        </div>
      )}
    </>
  )
}
