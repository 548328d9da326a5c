import { useRouter } from 'next/navigation'
import { useState, useTransition } from 'react'
import { useShowAlert } from '@/hooks/ui/app-context'
import { useSingleMutation } from '@/hooks/ui/use-single-mutation'
import { ApiError, messageOf } from '@/lib/api/api-error'

/** Another operator got there first, or the order has moved on. */
const isOvertaken = (error: unknown) => error instanceof ApiError && [404, 409].includes(error.status)

/** A dialog and its call. The console is rendered on the server, so the call is pending until the page is afresh. */
export function useOperatorAction<Input = void>(
  act: (input: Input) => Promise<unknown>,
  done: string,
  form?: Record<'stopKeeping' | 'clear', () => void>,
) {
  const router = useRouter()
  const showAlert = useShowAlert()
  const [isOpen, setIsOpen] = useState(false)
  const [isRefreshing, startRefreshing] = useTransition()

  function finish(type: 'success' | 'error', text: string) {
    showAlert({ type, text })
    startRefreshing(() => {
      setIsOpen(false)
      router.refresh()
    })
  }

  const { mutate, isPending, isSuccess, error, reset } = useSingleMutation({
    mutationFn: act,
    onSuccess() {
      // What was sent stays on show until the dialog closes.
      form?.stopKeeping()
      finish('success', done)
    },
    onError(refusal) {
      // The refresh may take the dialog off the page, and its error with it.
      if (!isOpen || isOvertaken(refusal)) finish('error', messageOf(refusal))
    },
  })

  return {
    send: mutate,
    open: () => {
      if (isSuccess) form?.clear()
      reset()
      setIsOpen(true)
    },
    dialog: { open: isOpen, onClose: () => setIsOpen(false), isPending: isPending || isRefreshing, error },
  }
}
