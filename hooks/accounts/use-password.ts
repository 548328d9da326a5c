import { useQuery, useQueryClient } from '@tanstack/react-query'
import { useApi, useShowAlert } from '@/hooks/ui/app-context'
import { useSingleMutation } from '@/hooks/ui/use-single-mutation'
import { DEVICES_KEY } from './use-devices'

export interface PasswordChange {
  current_password?: string
  password: string
}

const queryKey = ['has-password']

export function useHasPassword() {
  const api = useApi()
  return useQuery({ queryKey, queryFn: async () => (await api('GET /api/settings/account')).has_password })
}

export function useChangePassword(onChanged: () => void) {
  const api = useApi()
  const queryClient = useQueryClient()
  const showAlert = useShowAlert()
  return useSingleMutation({
    mutationFn: (body: PasswordChange) => api('POST /api/settings/account', { body }),
    onSuccess() {
      showAlert({ title: 'Save was successful', text: 'Account data has been changed' })
      onChanged()
      queryClient.setQueryData(queryKey, true)
      void queryClient.invalidateQueries({ queryKey: DEVICES_KEY })
    },
  })
}
