import { ButtonLink } from '@/components/ui/button-link'
import { Container } from '@/components/ui/container'
import { Icon } from '@/components/ui/icon'
import { routes } from '@/lib/routes/routes'

const REASONS = [
  { icon: 'tag-01', title: 'Your price, your deposit', text: 'Listing is free, and you set both.' },
  { icon: 'calendar-03', title: 'Your calendar', text: 'Block the days you need it yourself.' },
  { icon: 'security-check', title: 'Your call', text: 'Accept or decline every request.' },
] as const

export function OwnerInvitation() {
  return (
    <Container as="section">
      <div className="grid items-center gap-10 rounded-sheet bg-accent-strong p-6 py-10 text-white sm:p-10 lg:grid-cols-[3fr_2fr] lg:gap-16 lg:p-16">
        <div>
          <h2 className="text-display text-balance">Put your gear to work between shoots</h2>
          <p className="mt-4 max-w-lg text-lg text-accent-soft">
            That second body, the spare light, a studio that sits empty on Mondays. Somebody nearby could use
            it.
          </p>
          <ButtonLink href={routes.addNew} variant="secondary" size="lg" className="mt-8 outline-white">
            List your gear or space
          </ButtonLink>
        </div>
        <ul className="grid gap-6">
          {REASONS.map(({ icon, title, text }) => (
            <li key={title} className="flex items-center gap-4">
              <span className="grid size-12 shrink-0 place-items-center rounded-full bg-white/10">
                <Icon name={icon} className="size-6" />
              </span>
              <p className="text-accent-soft">
                <strong className="block font-semibold text-white">{title}</strong> {text}
              </p>
            </li>
          ))}
        </ul>
      </div>
    </Container>
  )
}
