import { notFound } from 'next/navigation'
import { z } from 'zod'
import type { OrderTab } from '@/lib/orders/tabs'
import { readPage, type UrlParameters } from '@/lib/search/url-parameters'

export interface OrdersPageProps {
  params: Promise<{ type?: string[] }>
  searchParams: Promise<UrlParameters>
}

/** The order that an address names, or else its tab and page. The first tab is the default, and an unknown one is a 404. */
export async function readOrderAddress<Tab extends string>(
  { params, searchParams }: OrdersPageProps,
  tabs: Record<Tab, OrderTab>,
): Promise<{ orderId: string } | { tab: Tab; page: number }> {
  const names = Object.keys(tabs) as Tab[]
  const asked = (await params).type?.join('/') ?? names[0]
  const { data: orderId } = z.uuid().safeParse(asked)
  if (orderId) return { orderId }
  const tab = names.find((name) => name === asked) ?? notFound()
  return { tab, page: readPage((await searchParams).page) }
}
