import { useEffect, useRef, type KeyboardEvent } from 'react'
import { Form } from '@/components/ui/form'
import { IconButton } from '@/components/ui/icon-button'
import { Notice } from '@/components/ui/notice'
import type { Outbox } from '@/hooks/messaging/outbox'
import { useComposer } from '@/hooks/messaging/use-composer'
import type { ChatDetails } from '@/lib/api/contracts/messaging'
import { hasContactDetails } from '@/lib/text/contact-details'
import { AttachButton, Attachments } from './attachments'

interface Props {
  chat: ChatDetails
  outbox: Outbox
  onSend: () => void
}

/** A phone's keyboard has no Shift+Enter, so there Enter starts a new line. */
const asksToSend = ({ key, shiftKey, nativeEvent }: KeyboardEvent) =>
  key === 'Enter' &&
  !shiftKey &&
  !nativeEvent.isComposing &&
  !window.matchMedia?.('(pointer: coarse)').matches

const photosIn = ({ files }: DataTransfer) => [...files].filter(({ type }) => type.startsWith('image/'))

export function Composer({ chat, outbox, onSend }: Props) {
  const { form, text, attachments, attach, detach, problem, send, canSend } = useComposer(
    chat.id,
    outbox,
    onSend,
  )
  const box = useRef<HTMLTextAreaElement>(null)

  // On a phone the focus would raise the keyboard over the messages.
  useEffect(() => {
    const isSearching = document.activeElement instanceof HTMLInputElement
    if (window.matchMedia?.('(pointer: fine)').matches && !isSearching)
      box.current?.focus({ preventScroll: true })
  }, [])

  return (
    <Form
      form={form}
      className="flex min-h-0 flex-col gap-3 border-t p-3 lg:px-6 lg:py-4"
      onSubmit={(message) => {
        send(message)
        box.current?.focus()
      }}
    >
      {/* In a short window, as above a phone's keyboard, these give way so that the box and Send stay in view. */}
      <div className="min-h-0 space-y-3 overflow-y-auto empty:hidden">
        {!chat.has_accepted_order && hasContactDetails(text.value) && (
          <Notice tone="warning" title="This looks like contact details">
            You can still send it. Rentals arranged elsewhere have no deposit or claims.
          </Notice>
        )}
        {attachments.length > 0 && <Attachments attachments={attachments} onRemove={detach} />}
      </div>
      <div className="flex shrink-0 items-end gap-2">
        <AttachButton onPick={attach} />
        <textarea
          ref={box}
          aria-label={`Message to ${chat.member.name}`}
          placeholder="Write a message"
          dir="auto"
          rows={1}
          value={text.value}
          className="field-sizing-content max-h-[min(9rem,20dvh)] min-h-touch min-w-0 flex-1 resize-none rounded-sheet border border-line-strong px-4 py-2.25 -outline-offset-1 placeholder:text-muted"
          onChange={text.onChange}
          onPaste={({ clipboardData }) => {
            // Copied cells and documents come with a picture of themselves.
            if (!clipboardData.getData('text/plain')) attach(photosIn(clipboardData))
          }}
          onKeyDown={(event) => {
            if (!asksToSend(event)) return
            event.preventDefault()
            event.currentTarget.form?.requestSubmit()
          }}
        />
        <IconButton type="submit" variant="primary" icon="sent" label="Send" aria-disabled={!canSend} />
      </div>
      {problem && (
        <p role="status" className="px-4 text-sm text-danger">
          {problem}
        </p>
      )}
    </Form>
  )
}
