import { ConfirmDialog } from '@/components/ui/confirm-dialog'
import { Notice } from '@/components/ui/notice'

export type ChallengeOutcome = 'pass' | 'fail'

interface SandboxChallengeProps {
  card: string
  onAnswer: (outcome: ChallengeOutcome) => void
}

/** Stands in for the bank's own 3-D Secure page. Closing it fails the challenge, as closing the bank's does. */
export function SandboxChallenge({ card, onAnswer }: SandboxChallengeProps) {
  return (
    <ConfirmDialog
      open
      onClose={() => onAnswer('fail')}
      title="3-D Secure"
      description={`The bank behind the card ending in ${card.slice(-4)} wants to check that this payment is yours.`}
      cancelLabel="Fail the check"
      confirmLabel="Pass the check"
      onConfirm={() => onAnswer('pass')}
    >
      <Notice tone="warning" title="Payment sandbox">
        A real bank would ask for a code, or for approval in its app. Here you choose the result.
      </Notice>
    </ConfirmDialog>
  )
}
