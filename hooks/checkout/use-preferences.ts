import { useMutation, useQueryClient } from '@tanstack/react-query'
import { useRef, useState } from 'react'
import { useApi } from '@/hooks/ui/app-context'
import { useKeptState } from '@/hooks/ui/use-kept-state'
import { messageOf } from '@/lib/api/api-error'
import type { CartGroup, RentalPreferences } from '@/lib/api/contracts/cart'

const NOT_SAVED = 'Your times and note could not be saved. Please try again'

/** The times and note for the owner. They are saved with the group, where a webhook can find them. */
export function usePreferences(group: CartGroup) {
  const api = useApi()
  const queryClient = useQueryClient()
  const [shown, setValues] = useState(group.preferences)
  const [keptNote, keepNote] = useKeptState<string>(`checkout-note:${group.id}`, '')
  const values = keptNote && keptNote !== shown.note ? { ...shown, note: keptNote } : shown
  const lastSaved = useRef(shown)

  const saving = useMutation({
    // One at a time, so that an earlier save cannot land after a later one.
    scope: { id: `preferences ${group.id}` },
    async mutationFn(preferences: RentalPreferences) {
      if (preferences === lastSaved.current) return
      await api('POST /api/cart/{groupId}/preferences', { params: { groupId: group.id }, body: preferences })
      lastSaved.current = preferences
      queryClient.setQueryData<CartGroup[]>(['cart'], (groups) =>
        groups?.map((other) => (other.id === group.id ? { ...other, preferences } : other)),
      )
    },
  })

  return {
    values,
    problem: saving.isError ? messageOf(saving.error, NOT_SAVED) : null,
    writeNote(note: string) {
      keepNote(note)
      setValues({ ...values, note })
    },
    chooseTime(field: 'pickup_time' | 'return_time', time: string) {
      const chosen = { ...values, [field]: time || null }
      setValues(chosen)
      saving.mutate(chosen)
    },
    /** Gives the reason when they could not be saved, and otherwise null. */
    save: () =>
      saving.mutateAsync(values).then(
        () => null,
        (error: unknown) => messageOf(error, NOT_SAVED),
      ),
  }
}

export type Preferences = ReturnType<typeof usePreferences>
