import { notFound } from 'next/navigation'
import type { OrderTab } from '@/lib/order/tabs'
import { readWholeNumber, type UrlParameters } from '@/lib/search/url-parameters'

export interface OrdersPageProps {
  params: Promise<{ type?: string[] }>
  searchParams: Promise<UrlParameters>
}

/** The tab and page that an address names. The first tab is the default, and an unknown one is a 404. */
export async function readOrderAddress<Tab extends string>(
  { params, searchParams }: OrdersPageProps,
  tabs: Record<Tab, OrderTab>,
) {
  const names = Object.keys(tabs) as Tab[]
  const asked = (await params).type?.join('/') ?? names[0]
  const tab = names.find((name) => name === asked) ?? notFound()
  return { tab, page: readWholeNumber((await searchParams).page, 1) ?? 1 }
}
