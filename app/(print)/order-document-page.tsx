import type { Metadata } from 'next'
import { notFound } from 'next/navigation'
import { cache } from 'react'
import { Agreement } from '@/components/orders/documents/agreement'
import { DocumentSheet } from '@/components/orders/documents/document-sheet'
import { EvidencePack } from '@/components/orders/documents/evidence-pack'
import { Receipt } from '@/components/orders/documents/receipt'
import { DOCUMENT_KINDS, DOCUMENT_NAMES, type DocumentKind } from '@/lib/orders/documents/kinds'
import type { OrderRecord } from '@/lib/orders/documents/order-record'
import type { RouteProps } from '@/lib/routes/route-props'
import { routes } from '@/lib/routes/routes'
import { readConversation } from '@/server/flows/order-conversation'
import { readReceipt } from '@/server/flows/order-receipt'
import { findOrderRecord } from '@/server/flows/order-record'
import { memberPageContext } from '@/server/flows/page-context'
import type { Runtime } from '@/server/platform/runtime'

type Props = RouteProps<'orderId' | 'document'>

async function compose(runtime: Runtime, kind: DocumentKind, record: OrderRecord) {
  const title = DOCUMENT_NAMES[kind]
  if (kind === 'agreement') return { title, content: <Agreement record={record} /> }
  if (kind === 'evidence') {
    return {
      title,
      content: <EvidencePack record={record} conversation={await readConversation(runtime, record)} />,
    }
  }
  const receipt = await readReceipt(runtime, record)
  return {
    title: receipt.supplier?.isGstRegistered ? 'Tax invoice' : title,
    content: <Receipt record={record} receipt={receipt} />,
  }
}

const documentAt = cache(async (orderId: string, segment: string) => {
  const kind = DOCUMENT_KINDS.find((known) => known === segment) ?? notFound()
  const { runtime, member } = await memberPageContext()
  const { record, party } = (await findOrderRecord(runtime, member, orderId)) ?? notFound()
  return {
    ...(await compose(runtime, kind, record)),
    record,
    backHref: party && routes.order(party, orderId),
    isDemo: runtime.config.isDemo,
  }
})

/** A browser offers the title as the name of the saved PDF. */
export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { orderId, document } = await params
  const { title, record } = await documentAt(orderId, document)
  return { title: `${title} for order ${record.order.number}`, robots: { index: false } }
}

/** The same page under /rentals and /lendings. */
export async function OrderDocumentPage({ params }: Props) {
  const { orderId, document } = await params
  const { content, ...sheet } = await documentAt(orderId, document)
  return <DocumentSheet {...sheet}>{content}</DocumentSheet>
}
