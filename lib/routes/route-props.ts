import type { UrlParameters } from '@/lib/search/url-parameters'

/** What Next gives a page whose address has these dynamic segments. */
export interface RouteProps<Segment extends string = never> {
  params: Promise<Record<Segment, string>>
  searchParams: Promise<UrlParameters>
}
