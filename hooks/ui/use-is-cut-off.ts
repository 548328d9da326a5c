import { skipToken, useQuery } from '@tanstack/react-query'

/** Whether live updates have been down for more than a moment. */
export const useIsCutOff = () =>
  useQuery<{ isCutOff: boolean }>({ queryKey: ['realtime-connection'], queryFn: skipToken }).data?.isCutOff ??
  false
