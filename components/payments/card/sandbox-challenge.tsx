import { Button } from '@/components/ui/button'
import { Dialog } from '@/components/ui/dialog'
import { Notice } from '@/components/ui/notice'

export type ChallengeOutcome = 'pass' | 'fail'

interface SandboxChallengeProps {
  card: string
  onAnswer: (outcome: ChallengeOutcome) => void
}

/** Stands in for the bank's own 3-D Secure page. Closing it fails the challenge, as closing the bank's does. */
export function SandboxChallenge({ card, onAnswer }: SandboxChallengeProps) {
  return (
    <Dialog
      open
      onClose={() => onAnswer('fail')}
      title="3-D Secure"
      description={`The bank behind the card ending in ${card.slice(-4)} wants to check that this payment is yours.`}
      footer={
        <>
          <Button variant="secondary" onClick={() => onAnswer('fail')}>
            Fail the check
          </Button>
          <Button onClick={() => onAnswer('pass')}>Pass the check</Button>
        </>
      }
    >
      <Notice tone="warning" title="Payment sandbox">
        A real bank would ask for a code, or for approval in its app. Here you choose the result.
      </Notice>
    </Dialog>
  )
}
