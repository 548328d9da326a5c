import { ButtonLink } from '@/components/ui/button-link'
import { routes } from '@/lib/routes/routes'

const STEPS = {
  verified: { href: `${routes.account}#identity`, children: 'Verify your identity' },
  insured: { href: routes.insurance, children: 'Add your insurance' },
}

export function MeetRequirement({ requirement }: { requirement: keyof typeof STEPS }) {
  return <ButtonLink variant="secondary" size="sm" {...STEPS[requirement]} />
}
