import { useMutation, type UseMutationOptions } from '@tanstack/react-query'
import { useRef } from 'react'

/** A mutation that ignores `mutate` while under way. `isPending` arrives too late to stop a quick double click. */
export function useSingleMutation<Data, Variables = void>(
  options: UseMutationOptions<Data, Error, Variables>,
) {
  const isUnderWay = useRef(false)
  const mutation = useMutation({
    ...options,
    onSettled(...outcome) {
      isUnderWay.current = false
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
