import clsx from 'clsx'
import { Icon } from '@/components/ui/icon'
import { routes } from '@/lib/routes/routes'
import { LIMITS } from '@/lib/site/limits'
import { SearchBox } from './search-box'

const SUGGESTIONS = {
  dropdown:
    'absolute inset-x-0 top-full mt-2 hidden max-h-search-results overflow-y-auto rounded-control border bg-surface p-1.5 shadow-raised group-focus-within:block',
  inline: 'mt-4 max-h-search-results overflow-y-auto rounded-control border p-1.5',
}

interface HeaderSearchProps {
  suggestions: keyof typeof SUGGESTIONS
  className?: string
}

export function HeaderSearch({ suggestions, className }: HeaderSearchProps) {
  return (
    <form
      role="search"
      aria-label="Site"
      action={routes.search}
      className={clsx('group relative', className)}
    >
      <SearchBox
        type="search"
        name="name"
        autoComplete="off"
        aria-label="Search gear and studios"
        placeholder="Search gear"
        maxLength={LIMITS.titleLength}
        className="h-touch w-full rounded-full border border-line-strong bg-surface pr-touch pl-5 -outline-offset-1 transition-colors placeholder:text-muted hover:border-ink"
        suggestionsClassName={SUGGESTIONS[suggestions]}
      />
      <button
        type="submit"
        aria-label="Find"
        className="absolute top-0 right-0 grid size-touch place-items-center rounded-full text-accent hover:text-accent-strong"
      >
        <Icon name="search-01" className="stroke-2" />
      </button>
    </form>
  )
}
