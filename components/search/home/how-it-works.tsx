import { Container } from '@/components/ui/container'
import { Icon } from '@/components/ui/icon'
import { HOUR_MS } from '@/lib/calendar/durations'
import { REQUEST_LIFETIME_MS } from '@/lib/orders/lifecycle'
import { WEEK } from '@/lib/pricing/price-rental'

const STEPS = [
  {
    icon: 'calendar-03',
    title: 'Choose your days',
    text: `Pickup and return days are free, so Friday to Sunday costs one day. A whole week of shooting costs only ${WEEK.chargedDays} days. A studio that charges for its first and last day says so.`,
  },
  {
    icon: 'credit-card',
    title: 'Send your request',
    text: `The amount is only held on your card until the owner accepts. If they decline, or don’t answer within ${REQUEST_LIFETIME_MS / HOUR_MS} hours, the hold is released.`,
  },
  {
    icon: 'camera-01',
    title: 'Collect, shoot, return',
    text: 'Once the owner accepts, you get the address and their phone number. Bring it back as you found it, and any deposit comes back to you.',
  },
] as const

export function HowItWorks() {
  return (
    <section className="bg-sunken py-12 lg:py-20">
      <Container>
        <h2 className="text-title max-sm:text-heading">How renting works</h2>
        <ol className="mt-8 grid gap-8 md:grid-cols-3 lg:mt-10 lg:gap-12">
          {STEPS.map(({ icon, title, text }, index) => (
            <li key={title} className="flex gap-4 md:flex-col md:gap-5">
              <span className="grid size-12 shrink-0 place-items-center rounded-card bg-surface text-accent shadow-card md:size-14">
                <Icon name={icon} className="size-6 md:size-7" />
              </span>
              <div>
                <h3 className="text-subheading">
                  {index + 1}. {title}
                </h3>
                <p className="mt-2 leading-relaxed text-pretty text-ink-soft">{text}</p>
              </div>
            </li>
          ))}
        </ol>
      </Container>
    </section>
  )
}
