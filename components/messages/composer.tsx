import type { KeyboardEvent } from 'react'
import { IconButton } from '@/components/ui/icon-button'
import { Notice } from '@/components/ui/notice'
import { useComposer } from '@/hooks/messages/use-composer'
import { messageOf } from '@/lib/api/api-error'
import { LIMITS } from '@/lib/limits'

interface Props {
  chatId: number
  recipient: string
  onSent: () => void
}

/** A phone's keyboard has no Shift+Enter, so there Enter starts a new line. */
const asksToSend = ({ key, shiftKey, nativeEvent }: KeyboardEvent) =>
  key === 'Enter' &&
  !shiftKey &&
  !nativeEvent.isComposing &&
  !window.matchMedia?.('(pointer: coarse)').matches

export function Composer({ chatId, recipient, onSent }: Props) {
  const { text, setText, send, canSend, error } = useComposer(chatId, onSent)

  return (
    <form
      className="space-y-3 border-t p-3 lg:px-6 lg:py-4"
      onSubmit={(event) => {
        event.preventDefault()
        send()
      }}
    >
      {error && (
        <Notice tone="error" title="Your message was not sent">
          {messageOf(error, 'Check your connection and send it again.')}
        </Notice>
      )}
      <div className="flex items-end gap-2">
        <textarea
          aria-label={`Message to ${recipient}`}
          placeholder="Write a message"
          rows={1}
          value={text}
          className="field-sizing-content max-h-36 min-h-touch min-w-0 flex-1 resize-none rounded-sheet border border-line-strong px-4 py-2.25 placeholder:text-muted"
          onChange={(event) => setText(event.target.value)}
          onKeyDown={(event) => {
            if (!asksToSend(event)) return
            event.preventDefault()
            send()
          }}
        />
        <IconButton type="submit" variant="primary" icon="sent" label="Send" aria-disabled={!canSend} />
      </div>
      {text.length > LIMITS.messageLength && (
        <p role="status" className="px-4 text-sm text-danger">
          A message can have up to {LIMITS.messageLength.toLocaleString('en-AU')} characters.
        </p>
      )}
    </form>
  )
}
