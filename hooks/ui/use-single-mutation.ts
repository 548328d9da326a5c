import { notifyManager, useMutation, type UseMutationOptions } from '@tanstack/react-query'
import { useRef } from 'react'

/** A mutation that ignores `mutate` while under way. `isPending` arrives too late to stop a quick double click. */
export function useSingleMutation<Data, Variables = void>(
  options: UseMutationOptions<Data, Error, Variables>,
) {
  const isUnderWay = useRef(false)
  const mutation = useMutation({
    ...options,
    onSettled(...outcome) {
      // In turn behind the screen's updates, or a very quick answer would free a button that was never disabled.
      notifyManager.schedule(() => (isUnderWay.current = false))
      return options.onSettled?.(...outcome)
    },
  })

  const mutate: typeof mutation.mutate = (...request) => {
    if (isUnderWay.current) return
    isUnderWay.current = true
    mutation.mutate(...request)
  }
  return { ...mutation, mutate }
}
