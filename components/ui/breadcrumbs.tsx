import { AppLink } from './app-link'
import { Icon } from './icon'

interface BreadcrumbsProps {
  /** The item without an `href` is the current page. */
  items: readonly { label: string; href?: string }[]
  className?: string
}

export function Breadcrumbs({ items, className }: BreadcrumbsProps) {
  return (
    <nav aria-label="Breadcrumb" className={className}>
      <ol className="flex flex-wrap items-center gap-x-1.5 text-sm text-muted">
        {items.map(({ label, href }, index) => (
          <li key={index} className="flex min-w-0 items-center gap-1.5">
            {index > 0 && <Icon name="arrow-right-01" className="size-3.5" />}
            {href ? (
              <AppLink
                href={href}
                className="rounded-xs py-1 underline-offset-4 hover:text-ink hover:underline"
              >
                {label}
              </AppLink>
            ) : (
              <span aria-current="page" className="truncate font-medium text-ink">
                {label}
              </span>
            )}
          </li>
        ))}
      </ol>
    </nav>
  )
}
