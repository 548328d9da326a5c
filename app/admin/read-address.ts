import { notFound } from 'next/navigation'
import { idInPath } from '@/lib/api/fields'
import { readChoice, readText, readWholeNumber, type UrlParameters } from '@/lib/search/url-parameters'

export interface ListProps {
  searchParams: Promise<UrlParameters>
}

export interface FileProps extends ListProps {
  params: Promise<{ id: string }>
}

export const readPage = (parameter: UrlParameters[string]) => readWholeNumber(parameter, 1) ?? 1

export const readId = (id: string) => idInPath.safeParse(id).data ?? notFound()

export const readListQuery = <Filter extends string>(
  { search, filter, page }: UrlParameters,
  filters: readonly Filter[],
) => ({
  search: readText(search),
  filter: readChoice(filter, filters),
  page: readPage(page),
})
