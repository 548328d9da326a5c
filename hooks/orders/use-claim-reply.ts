import { useEvidencePhotos } from './use-evidence-photos'
import { useMessageForm } from './use-message-form'

/** The words and photos that a party is adding to a claim. They stay when the party turns to another answer. */
export function useClaimReply(orderId: string, claimId: number) {
  const { form, message } = useMessageForm(`claim:${claimId}:answer`)
  const evidence = useEvidencePhotos(orderId, `claim:${claimId}`)
  return {
    form,
    message,
    evidence,
    body: { message: message.value.trim(), photos: evidence.ids },
    clear() {
      form.clear()
      evidence.setPhotos([])
    },
  }
}

export type ClaimReplyDraft = ReturnType<typeof useClaimReply>
