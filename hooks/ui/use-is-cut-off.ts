import { skipToken, useQuery } from '@tanstack/react-query'

export const CONNECTION_KEY = ['realtime-connection']

/** Whether live updates have been down for more than a moment. */
export const useIsCutOff = () =>
  useQuery<{ isCutOff: boolean }>({ queryKey: CONNECTION_KEY, queryFn: skipToken }).data?.isCutOff ?? false
