import { Badge } from '@/components/ui/badge'
import { formatCardNumber, TEST_CARDS } from '@/lib/payments/test-cards'
import { DemoSection } from './demo-section'

export function TestCards() {
  return (
    <DemoSection
      id="test-cards"
      title="Test cards"
      description="Use these at checkout. Never enter a real card."
    >
      <ul className="space-y-3">
        {TEST_CARDS.map(({ number, label, isApproved }) => (
          <li key={number} className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
            <span className="font-mono text-sm select-all">{formatCardNumber(number)}</span>
            <Badge tone={isApproved ? 'success' : 'danger'}>{label}</Badge>
          </li>
        ))}
      </ul>
    </DemoSection>
  )
}
