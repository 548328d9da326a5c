import { useRouter } from 'next/navigation'
import { useState } from 'react'
import { useShowAlert } from '@/hooks/ui/app-context'
import { useKeptState } from '@/hooks/ui/use-kept-state'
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

/** An edit remembers the version that it began from, so another operator's save shows as a clash and costs no work. */
export function useVersionedEdit<Value extends { version: number }>({
  name,
  stored,
  send,
  onSaved,
}: Options<Value>) {
  const router = useRouter()
  const showAlert = useShowAlert()
  const [{ draft }, keep] = useKeptState<{ draft?: Value }>(name, {})
  const [saved, setSaved] = useState(stored)
  const latest = saved.version > stored.version ? saved : stored
  const value = draft ?? latest

  const save = useSingleMutation({
    mutationFn: send,
    onSuccess(result) {
      setSaved(result)
      keep({})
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
    isChanged: draft !== undefined,
    hasClash: value.version < latest.version,
    isSaving: save.isPending,
    errorOf: (field: keyof Value & string) =>
      save.error instanceof ApiError ? save.error.errors[field]?.[0] : undefined,
    change: (changes: Partial<Value>) => keep({ draft: { ...value, ...changes } }),
    discard: () => keep({}),
    keepMine: () => keep({ draft: { ...value, version: latest.version } }),
    save: () => save.mutate(value),
  }
}

export type VersionedEdit<Value extends { version: number }> = ReturnType<typeof useVersionedEdit<Value>>
