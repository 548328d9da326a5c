import type { ReactNode } from 'react'
import { ButtonLink } from '@/components/ui/button-link'
import { EmptyState } from '@/components/ui/empty-state'
import { LinkTabs } from '@/components/ui/link-tabs'
import { PageHeading } from '@/components/ui/page-heading'
import { withParameters } from '@/lib/search/url-parameters'
import { countOf } from '@/lib/text/count-of'
import { PagedRows, type PagedRowsProps } from './paged-rows'
import { SearchForm } from './search-form'

interface ListPageProps<Item> extends Omit<PagedRowsProps<Item>, 'hrefFor'> {
  title: string
  description?: ReactNode
  path: string
  /** What can be searched by. Without it there is no search box. */
  placeholder?: string
  /** Each filter's label, by its value. */
  filters: Record<string, string>
  query: { search?: string; filter?: string }
}

export function ListPage<Item>({
  title,
  description,
  path,
  placeholder,
  filters,
  query,
  ...rows
}: ListPageProps<Item>) {
  const { search, filter } = query
  const { total } = rows.list.meta
  const isNarrowed = Boolean(search ?? filter)
  const tabs = [[undefined, 'All'] as const, ...Object.entries(filters)].map(([value, label]) => ({
    label,
    href: withParameters(path, { search, filter: value }),
    current: value === filter,
  }))

  return (
    <div className="space-y-4">
      <PageHeading
        {...{ title, description }}
        action={
          placeholder && (
            <SearchForm
              action={path}
              label={`Search ${title.toLowerCase()}`}
              className="w-full sm:w-96"
              {...{ placeholder, search, filter }}
            />
          )
        }
      />
      <LinkTabs label="Filter" tabs={tabs} />
      {total > 0 ? (
        <>
          <p className="text-sm text-muted">{countOf(total, 'result')}</p>
          <PagedRows {...rows} hrefFor={(page) => withParameters(path, { search, filter, page })} />
        </>
      ) : (
        <EmptyState
          icon={isNarrowed ? 'search-01' : 'inbox'}
          title={isNarrowed ? 'Nothing matches' : 'Nothing here yet'}
          description={
            isNarrowed
              ? `Try another ${search ? 'search' : 'filter'}, or look through them all.`
              : 'New entries appear here, newest first.'
          }
          action={
            isNarrowed && (
              <ButtonLink href={path} variant="secondary">
                Show all
              </ButtonLink>
            )
          }
        />
      )}
    </div>
  )
}
