import { z } from 'zod'
import { useField, useForm } from '@/hooks/ui/use-form'
import { optionalWords } from '@/lib/forms/rules'

const schema = z.object({ message: optionalWords })

/** A form whose only field is an optional message to the other party, kept under `name`. */
export function useMessageForm(name: string) {
  const form = useForm({ schema, defaultValues: { message: '' }, keep: { name, fields: ['message'] } })
  return { form, message: useField(form, 'message') }
}

export type MessageForm = ReturnType<typeof useMessageForm>
