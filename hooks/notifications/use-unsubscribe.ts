import { useMutation } from '@tanstack/react-query'
import { useApi } from '@/hooks/ui/app-context'
import type { NotificationTopic } from '@/lib/notifications/notification-topics'

export function useUnsubscribe(key: string, topic: NotificationTopic) {
  const api = useApi()
  return useMutation({
    mutationFn: () => api('POST /api/unsubscribe/{key}/{topic}', { params: { key, topic } }),
  })
}
