import { AppLink } from '@/components/ui/app-link'
import { routes } from '@/lib/routes/routes'

/** For the body, so that a screen which fills the window can leave room for the strip. */
export const DEMO_STRIP_HEIGHT = '[--strip:2.75rem] sm:[--strip:1.75rem]'

export function DemoStrip() {
  return (
    <aside
      aria-label="Demo notice"
      className="bg-ink px-4 py-1.5 text-center text-xs text-balance text-white print:hidden"
    >
      <strong>Demo.</strong> Members, listings and reviews are fictional, and no money moves.{' '}
      <AppLink
        href={routes.demo}
        className="rounded-xs font-semibold whitespace-nowrap underline underline-offset-2 outline-white"
      >
        Demo controls
      </AppLink>
    </aside>
  )
}
