/** Paths for notifications and calendar sync. They are kept out of `routes`, which every page downloads. */
export const noticeRoutes = {
  unsubscribe: (key: string, topic: string) => `/unsubscribe/${key}/${topic}`,
  calendarSync: '/calendar/sync',
} as const
