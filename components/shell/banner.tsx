import { AppLink } from '@/components/ui/app-link'
import { Icon } from '@/components/ui/icon'
import type { Banner as BannerContent } from '@/lib/api/contracts/content'
import { HOUR_MS } from '@/lib/calendar/durations'
import { routes } from '@/lib/routes/routes'
import { BRAND_NAME } from '@/lib/site/brand'

const CLOSED_FOR_MS = 2 * HOUR_MS

/**
 * Inline, because it must run before the first paint: a closed banner that vanished on hydration
 * would shift the whole page.
 */
const SCRIPT = `{
  const key = 'bannerHiddenUntil'
  const hideUntil = (time) => {
    const isClosed = time > Date.now()
    document.documentElement.toggleAttribute('data-banner-closed', isClosed)
    if (isClosed) setTimeout(hideUntil, time - Date.now(), time)
  }
  try { hideUntil(Number(localStorage.getItem(key))) } catch {}
  addEventListener('click', ({ target }) => {
    if (!target.closest?.('[data-banner] button')) return
    const time = Date.now() + ${CLOSED_FOR_MS}
    hideUntil(time)
    try { localStorage.setItem(key, time) } catch {}
  })
}`

/** In the root layout, since a script that arrives with a later navigation never runs. */
export function BannerScript({ nonce }: { nonce: string | undefined }) {
  // Browsers blank the nonce attribute once they have read it.
  return <script nonce={nonce} suppressHydrationWarning dangerouslySetInnerHTML={{ __html: SCRIPT }} />
}

/** styles/globals.css says when it is hidden. */
export function Banner({ message, slug }: BannerContent) {
  return (
    <aside
      data-banner
      aria-label="Announcement"
      className="relative flex h-12 items-center justify-center bg-accent-soft pr-touch pl-4 text-xs sm:text-sm lg:pl-touch"
    >
      <AppLink
        href={routes.post(slug)}
        className="line-clamp-2 rounded-xs underline-offset-4 hover:underline"
      >
        <span className="font-semibold">
          The Launch of <span className="font-extrabold text-accent">{BRAND_NAME}</span>.
        </span>{' '}
        {message} <span className="font-semibold whitespace-nowrap text-accent underline">Read more</span>
      </AppLink>
      <button
        type="button"
        aria-label="Close the announcement"
        className="absolute right-0.5 grid size-touch place-items-center rounded-full -outline-offset-2 hover:bg-ink/6"
      >
        <Icon name="cancel-01" className="size-4" />
      </button>
    </aside>
  )
}
