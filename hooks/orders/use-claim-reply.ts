import { useKeptState } from '@/hooks/ui/use-kept-state'
import { useEvidencePhotos } from './use-evidence-photos'

/** The words and photos that a party is adding to a claim. They stay when the party turns to another answer. */
export function useClaimReply(orderId: string, claimId: number) {
  const [message, setMessage] = useKeptState(`claim:${claimId}:answer`, '')
  const evidence = useEvidencePhotos(orderId, `claim:${claimId}`)
  return {
    message,
    setMessage,
    evidence,
    body: { message: message.trim(), photos: evidence.ids },
    clear() {
      setMessage('')
      evidence.setPhotos([])
    },
  }
}

export type ClaimReplyDraft = ReturnType<typeof useClaimReply>
