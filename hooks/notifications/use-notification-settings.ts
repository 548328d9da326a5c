import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query'
import { useApi, useShowAlert } from '@/hooks/ui/app-context'
import { messageOf } from '@/lib/api/api-error'
import type { NotificationSettings } from '@/lib/api/contracts/notifications'
import type { Channels, NotificationTopic } from '@/lib/notifications/notification-topics'

type Choice = { topic: NotificationTopic } & Partial<Channels>

const withChoice = (settings: NotificationSettings, choice: Choice) => ({
  ...settings,
  topics: settings.topics.map((row) => (row.topic === choice.topic ? { ...row, ...choice } : row)),
})

/** A switch moves at once, and moves back if its change is not saved. */
export function useNotificationSettings(initialData: NotificationSettings) {
  const api = useApi()
  const showAlert = useShowAlert()
  const queryClient = useQueryClient()
  const { data: settings } = useQuery({
    queryKey: ['notification-settings'],
    queryFn: ({ signal }) => api('GET /api/settings/notifications', { signal }),
    initialData,
    gcTime: 0,
  })
  const show = (choice: Choice) =>
    queryClient.setQueryData<NotificationSettings>(
      ['notification-settings'],
      (shown) => shown && withChoice(shown, choice),
    )

  const save = useMutation({
    // Quick presses reach the server in the order that they were made.
    scope: { id: 'notification-settings' },
    mutationFn: ({ choice }: { choice: Choice; undo: Choice }) =>
      api('POST /api/settings/notifications', { body: choice }),
    onError(error, { undo }) {
      show(undo)
      showAlert({ type: 'error', text: messageOf(error) })
    },
  })

  function choose(topic: NotificationTopic, channel: keyof Channels, isOn: boolean) {
    const choice = { topic, [channel]: isOn }
    void queryClient.cancelQueries({ queryKey: ['notification-settings'] })
    show(choice)
    save.mutate({ choice, undo: { topic, [channel]: !isOn } })
  }
  return { settings, choose, isSaved: save.isSuccess }
}
