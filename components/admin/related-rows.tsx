import { withParameters } from '@/lib/search/url-parameters'
import { groupDigits } from '@/lib/text/group-digits'
import { PagedRows, type PagedRowsProps } from './paged-rows'

interface RelatedRowsProps<Item> extends Omit<PagedRowsProps<Item>, 'hrefFor'> {
  /** In lower case it is also the parameter that holds this list's page. */
  title: string
  path: string
  search?: string
}

/** One of a page's several lists. An empty one is left out. */
export function RelatedRows<Item>({ title, path, search, ...rows }: RelatedRowsProps<Item>) {
  const name = title.toLowerCase()
  const { total } = rows.list.meta
  if (total === 0) return null
  return (
    <section id={name} aria-label={title} className="scroll-mt-4">
      <h2 className="mb-3 text-subheading">
        {title} <span className="ml-1 font-medium text-muted">{groupDigits(total)}</span>
      </h2>
      <PagedRows {...rows} hrefFor={(page) => `${withParameters(path, { search, [name]: page })}#${name}`} />
    </section>
  )
}
