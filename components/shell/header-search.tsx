import { Icon } from '@/components/ui/icon'
import { LIMITS } from '@/lib/limits'
import { routes } from '@/lib/routes'

export function HeaderSearch() {
  return (
    <form
      role="search"
      aria-label="Site"
      action={routes.search}
      className="flex min-w-0 flex-1 items-center rounded-full border border-line-strong bg-surface -outline-offset-1 outline-accent transition-colors hover:border-ink has-[input:focus]:outline-2 lg:max-w-lg"
    >
      <input
        type="search"
        name="name"
        aria-label="Search gear and studios"
        placeholder="Search gear"
        maxLength={LIMITS.titleLength}
        className="h-touch w-full min-w-0 bg-transparent pl-4 outline-none placeholder:text-muted lg:pl-5"
      />
      <button
        type="submit"
        aria-label="Find"
        className="grid size-touch shrink-0 place-items-center rounded-full text-accent hover:text-accent-strong"
      >
        <Icon name="search-01" className="stroke-2" />
      </button>
    </form>
  )
}
