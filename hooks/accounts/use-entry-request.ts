import { useIsMutating } from '@tanstack/react-query'
import { useShowAlert } from '@/hooks/ui/app-context'
import { useSingleMutation } from '@/hooks/ui/use-single-mutation'
import { messageOf } from '@/lib/api/api-error'
import { SERVER_ERROR_MESSAGE } from '@/lib/api/envelope'

const mutationKey = ['get-in']

export const useIsGettingIn = () => useIsMutating({ mutationKey }) > 0

/** Sends one of the forms for getting in. The form shows a refusal, and any other failure is an alert. */
export function useEntryRequest<Values, Answer>(send: (values: Values) => Promise<Answer>) {
  const showAlert = useShowAlert()
  const { mutate, error, isPending, data } = useSingleMutation({
    mutationKey,
    mutationFn: send,
    onError(failure) {
      if (!messageOf(failure, '')) showAlert({ type: 'error', title: 'Error', text: SERVER_ERROR_MESSAGE })
    },
  })
  return { submit: mutate, answer: data, isPending, error: messageOf(error, '') ? error : null }
}
