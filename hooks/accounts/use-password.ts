import { useQuery, useQueryClient } from '@tanstack/react-query'
import { useApi, useShowAlert } from '@/hooks/ui/app-context'
import { useSingleMutation } from '@/hooks/ui/use-single-mutation'

export interface PasswordChange {
  current_password?: string
  password: string
}

export function useHasPassword() {
  const api = useApi()
  return useQuery({
    queryKey: ['has-password'],
    queryFn: async () => (await api('GET /api/settings/account')).has_password,
  })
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
      queryClient.setQueryData(['has-password'], true)
      void queryClient.invalidateQueries({ queryKey: ['devices'] })
    },
  })
}
