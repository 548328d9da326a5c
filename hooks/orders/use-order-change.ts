import { useQueryClient } from '@tanstack/react-query'
import { useShowAlert } from '@/hooks/ui/app-context'
import { useSingleMutation } from '@/hooks/ui/use-single-mutation'
import { ApiError, messageOf } from '@/lib/api/api-error'

export const isOutOfDate = (error: unknown) => error instanceof ApiError && error.status === 409

export function useRefreshOrders() {
  const queryClient = useQueryClient()
  return () =>
    Promise.all([
      queryClient.invalidateQueries({ queryKey: ['orders'] }),
      queryClient.invalidateQueries({ queryKey: ['counts'] }),
    ])
}

/** For a form, which shows its own refusal. It is pending until the page shows the order as it now is. */
export function useOrderChange<Input>(change: (input: Input) => Promise<unknown>) {
  const refreshOrders = useRefreshOrders()
  return useSingleMutation({
    mutationFn: change,
    onSuccess: refreshOrders,
    async onError(error) {
      if (isOutOfDate(error)) await refreshOrders()
    },
  })
}

/** For a control that the refresh may take off the page, which would take the server's reason with it. */
export function useAlertAndRefresh() {
  const showAlert = useShowAlert()
  const refreshOrders = useRefreshOrders()
  return async (error: unknown) => {
    showAlert({ type: 'error', text: messageOf(error) })
    if (isOutOfDate(error)) await refreshOrders()
  }
}
