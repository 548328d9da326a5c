import { useMutation, useQueryClient } from '@tanstack/react-query'
import { useRef } from 'react'
import { z } from 'zod'
import { useApi } from '@/hooks/ui/app-context'
import { useForm } from '@/hooks/ui/use-form'
import { messageOf } from '@/lib/api/api-error'
import type { CartGroup, RentalPreferences } from '@/lib/api/contracts/cart'

const NOT_SAVED = 'Your times and note could not be saved. Please try again'

/** The times and note for the owner. They are saved with the group, where a webhook can find them. */
export function usePreferences(group: CartGroup) {
  const api = useApi()
  const queryClient = useQueryClient()
  const form = useForm({
    schema: z.custom<RentalPreferences>(),
    defaultValues: group.preferences,
    keep: { name: `checkout-note:${group.id}`, fields: ['note'] },
  })
  const lastSaved = useRef(JSON.stringify(group.preferences))

  const saving = useMutation({
    // One at a time, so that an earlier save cannot land after a later one.
    scope: { id: `preferences ${group.id}` },
    async mutationFn(preferences: RentalPreferences) {
      const sent = JSON.stringify(preferences)
      if (sent === lastSaved.current) return
      await api('POST /api/cart/{groupId}/preferences', { params: { groupId: group.id }, body: preferences })
      lastSaved.current = sent
      // A note that stayed kept would hide a later one, written in another tab.
      if (sent === JSON.stringify(form.getValues())) form.clear(preferences)
      queryClient.setQueryData<CartGroup[]>(['cart'], (groups) =>
        groups?.map((other) => (other.id === group.id ? { ...other, preferences } : other)),
      )
    },
  })

  return {
    form,
    problem: saving.isError ? messageOf(saving.error, NOT_SAVED) : null,
    /** Gives the reason when they could not be saved, and otherwise null. */
    save: () =>
      saving.mutateAsync(form.getValues()).then(
        () => null,
        (error: unknown) => messageOf(error, NOT_SAVED),
      ),
  }
}

export type Preferences = ReturnType<typeof usePreferences>
