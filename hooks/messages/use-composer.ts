import { useQueryClient } from '@tanstack/react-query'
import { useApi } from '@/hooks/app-context'
import { useSingleMutation } from '@/hooks/shell/use-single-mutation'
import { withMessages, type Thread } from '@/lib/chat'
import { cleanParagraphs } from '@/lib/text/clean-text'
import { randomKey } from '@/lib/random-key'
import { threadKey } from './use-thread'
import { useUnsentText } from './use-unsent-text'

/** The text stays until the server has it. Sending it again reuses its id, so it cannot be stored twice. */
export function useComposer(chatId: number, onSent: () => void) {
  const api = useApi()
  const queryClient = useQueryClient()
  const [text, editText] = useUnsentText(chatId)

  const sending = useSingleMutation({
    mutationFn: (body: { text: string; client_id: string }) =>
      api('POST /api/chats/{id}/messages', { params: { id: chatId }, body }),
    onSuccess(message, sent) {
      queryClient.setQueryData<Thread>(threadKey(chatId), (held) => held && withMessages(held, [message]))
      // Whatever was typed while it was on its way starts the next message.
      editText((typed) => (typed.startsWith(sent.text) ? typed.slice(sent.text.length) : typed))
      onSent()
    },
    // Offline, fail and say so instead of waiting in silence.
    networkMode: 'always',
  })

  const canSend = cleanParagraphs(text) !== '' && !sending.isPending

  function send() {
    if (!canSend) return
    const isRepeat = sending.isError && sending.variables.text.trim() === text.trim()
    sending.mutate({ text, client_id: isRepeat ? sending.variables.client_id : randomKey() })
  }

  const setText = (typed: string) => editText(() => typed)

  return { text, setText, send, canSend, error: sending.error }
}
