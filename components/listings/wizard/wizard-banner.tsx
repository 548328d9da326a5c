import clsx from 'clsx'
import { Icon } from '@/components/ui/icon'
import type { ListingType } from '@/lib/listings/listing'
import { FIRST_PAGE, SECTION_NAMES, STEPS } from '@/lib/listings/steps'

const PROMISES = [
  { icon: 'dollar-circle', text: 'Listing is free, and you set the price' },
  { icon: 'calendar-03', text: 'You accept or decline every request' },
  { icon: 'square-lock-02', text: 'Your address stays private until you accept' },
] as const

const HEADLINES = {
  equipment: 'Put your gear to work between shoots.',
  location: 'Fill your space on the days you don’t need it.',
}

const MARKER = 'grid size-8 shrink-0 place-items-center rounded-full text-sm font-semibold'

export interface Position {
  type: ListingType
  page: number
}

function Outline({ type, page }: Position) {
  return STEPS[type].map(({ section }, index) => {
    const number = index + FIRST_PAGE
    const isCurrent = number === page
    return (
      <li
        key={section}
        aria-current={isCurrent ? 'step' : undefined}
        className={clsx('flex items-center gap-4', isCurrent ? 'font-semibold' : 'text-white/75')}
      >
        <span className={clsx(MARKER, isCurrent ? 'bg-white text-accent-strong' : 'bg-white/10')}>
          {number}
        </span>
        {SECTION_NAMES[section]}
      </li>
    )
  })
}

export function WizardBanner({ position }: { position?: Position }) {
  return (
    <aside
      aria-label="About listing"
      className="relative w-80 shrink-0 bg-accent-strong text-white max-lg:hidden xl:w-104"
    >
      <div className="sticky top-0 h-full max-h-dvh overflow-hidden p-10 xl:p-12">
        <div
          aria-hidden
          className="absolute -right-40 -bottom-40 size-112 rounded-full border-[3.5rem] border-white/5 bg-white/5 bg-clip-content p-14"
        />
        <p className="text-title text-balance">
          {position ? HEADLINES[position.type] : 'Earn from the gear and space you already have.'}
        </p>
        <ol className="relative mt-10 space-y-4 text-balance">
          {position ? (
            <Outline {...position} />
          ) : (
            PROMISES.map(({ icon, text }) => (
              <li key={icon} className="flex items-center gap-4">
                <span className={clsx(MARKER, 'bg-white/10')}>
                  <Icon name={icon} className="size-4.5" />
                </span>
                {text}
              </li>
            ))
          )}
        </ol>
      </div>
    </aside>
  )
}
