import { useRouter } from 'next/navigation'
import { useState } from 'react'
import { useWatch } from 'react-hook-form'
import { z } from 'zod'
import { useShowAlert } from '@/hooks/ui/app-context'
import { useForm } from '@/hooks/ui/use-form'
import { useSingleMutation } from '@/hooks/ui/use-single-mutation'
import { ApiError, messageOf } from '@/lib/api/api-error'

interface Options<Value> {
  /** Where unsaved work is kept. */
  name: string
  /** As the page last read it. */
  stored: Value
  send: (value: Value) => Promise<Value>
  onSaved?: (value: Value) => void
}

// The server judges the words, since only it knows which facts and posts there are.
const schema = z.record(z.string(), z.unknown())

/** An edit remembers the version that it began from, so another operator's save shows as a clash and costs no work. */
export function useVersionedEdit<Value extends { version: number }>({
  name,
  stored,
  send,
  onSaved,
}: Options<Value>) {
  const router = useRouter()
  const showAlert = useShowAlert()
  // The form is empty until the first change, and from then on holds every field.
  const form = useForm({ schema, defaultValues: {}, keep: { name, fields: Object.keys(stored) } })
  const draft = useWatch({ control: form.control })
  const [saved, setSaved] = useState(stored)
  const latest = saved.version > stored.version ? saved : stored
  const value: Value = { ...latest, ...draft }
  const change = (changes: Partial<Value>) => form.setValues({ ...value, ...changes })

  const save = useSingleMutation({
    mutationFn: send,
    onSuccess(result) {
      setSaved(result)
      form.clear()
      showAlert({ text: 'Saved' })
      if (onSaved) onSaved(result)
      else router.refresh()
    },
    onError(error) {
      showAlert({ type: 'error', title: 'Not saved', text: messageOf(error) })
      if (error instanceof ApiError && error.status === 409) router.refresh()
    },
  })

  return {
    value,
    latest,
    isChanged: 'version' in draft,
    hasClash: value.version < latest.version,
    isSaving: save.isPending,
    formProps: {
      form,
      onSubmit: () => save.mutate(value),
      error: save.error instanceof ApiError && save.error.status === 422 ? save.error : null,
    },
    field: <Name extends keyof Value & string>(field: Name) => ({
      name: field,
      value: value[field],
      error: form.getFieldState(field, form.formState).error?.message,
      onChange: ({ target }: { target: { value: string } }) =>
        form.setValues({ ...value, [field]: target.value }),
    }),
    change,
    discard: () => form.clear(),
    keepMine: () => form.setValues({ version: latest.version }),
  }
}

export type VersionedEdit<Value extends { version: number }> = ReturnType<typeof useVersionedEdit<Value>>
