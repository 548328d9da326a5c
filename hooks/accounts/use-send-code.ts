import { useState } from 'react'
import { useSingleMutation } from '@/hooks/ui/use-single-mutation'

/** Counts the codes sent, so that a screen knows when to ask for one and when it is a new one. */
export function useSendCode<Request = void>(request: (details: Request) => Promise<unknown>, isSent = false) {
  const [codesSent, setCodesSent] = useState(isSent ? 1 : 0)
  const send = useSingleMutation({ mutationFn: request, onSuccess: () => setCodesSent((sent) => sent + 1) })
  return { send, codesSent, setCodesSent }
}
