import { useState } from 'react'
import { z } from 'zod'
import { useField, useForm } from '@/hooks/ui/use-form'
import { randomKey } from '@/lib/browser/random-key'
import { PHOTOS_AT_A_TIME } from '@/lib/messaging/chat'
import { LIMITS } from '@/lib/site/limits'
import { cleanParagraphs } from '@/lib/text/clean-text'
import { countCharacters } from '@/lib/text/count-characters'
import { groupDigits } from '@/lib/text/group-digits'
import type { Outbox } from './outbox'

export interface Attachment {
  key: string
  file: File
}

const schema = z.object({
  text: z
    .string()
    .overwrite(cleanParagraphs)
    .refine(
      (words) => countCharacters(words) <= LIMITS.messageLength,
      `A message can have up to ${groupDigits(LIMITS.messageLength)} characters.`,
    ),
})

const isTooLarge = ({ size }: File) => size > LIMITS.photoBytes

function problemWith(files: File[], room: number) {
  const large = files.find(isTooLarge)
  if (large) return `${large.name} is over ${LIMITS.photoBytes / 2 ** 20} MB.`
  return files.length > room ? `You can send up to ${PHOTOS_AT_A_TIME} photos at a time.` : null
}

export function useComposer(chatId: number, outbox: Outbox, onSend: () => void) {
  const form = useForm({
    schema,
    mode: 'onChange',
    defaultValues: { text: '' },
    keep: { name: `chat:${chatId}`, fields: ['text'] },
  })
  const text = useField(form, 'text')
  const [attachments, setAttachments] = useState<Attachment[]>([])
  const [photoProblem, setPhotoProblem] = useState<string | null>(null)
  const canSend = !text.error && (cleanParagraphs(text.value) !== '' || attachments.length > 0)

  function attach(files: File[]) {
    const room = PHOTOS_AT_A_TIME - attachments.length
    const added = files.filter((file) => !isTooLarge(file)).slice(0, room)
    setAttachments([...attachments, ...added.map((file) => ({ key: randomKey(), file }))])
    setPhotoProblem(problemWith(files, room))
  }

  /** Each photo is a message of its own, and the words go under the last. */
  function send({ text: words }: z.output<typeof schema>) {
    if (words === '' && attachments.length === 0) return
    for (const { file } of attachments.slice(0, -1)) outbox.add('', file)
    outbox.add(words, attachments.at(-1)?.file)
    text.onChange('')
    setAttachments([])
    setPhotoProblem(null)
    onSend()
  }

  return {
    form,
    text,
    attachments,
    attach,
    detach: (key: string) => setAttachments(attachments.filter((attachment) => attachment.key !== key)),
    problem: text.error ?? photoProblem,
    canSend,
    send,
  }
}
