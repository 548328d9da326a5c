import { notFound } from 'next/navigation'
import { idInPath } from '@/lib/api/fields'
import { readChoice, readPage, readText, type UrlParameters } from '@/lib/search/url-parameters'

export const readId = (id: string) => idInPath.safeParse(id).data ?? notFound()

export const readListQuery = <Filter extends string>(
  { search, filter, page }: UrlParameters,
  filters: readonly Filter[],
) => ({
  search: readText(search),
  filter: readChoice(filter, filters),
  page: readPage(page),
})
