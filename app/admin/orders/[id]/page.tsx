import { notFound } from 'next/navigation'
import { FileLayout } from '@/components/admin/file-layout'
import { Interventions } from '@/components/admin/order/interventions'
import { OrderEvidence } from '@/components/admin/order/order-evidence'
import { OrderFacts } from '@/components/admin/order/order-facts'
import { OrderStanding } from '@/components/admin/order/order-standing'
import { RelatedRows } from '@/components/admin/related-rows'
import { auditRow } from '@/components/admin/rows/audit-row'
import { datesOf } from '@/components/admin/rows/order-row'
import { StatusBadge } from '@/components/orders/status-badge'
import { adminRoutes } from '@/lib/routes/admin-routes'
import type { RouteProps } from '@/lib/routes/route-props'
import { readPage } from '@/lib/search/url-parameters'
import { readChatLines } from '@/server/admin'
import { listActions } from '@/server/audit'
import { operatorPageContext } from '@/server/flows/operator-page-context'
import { findOrderRecord } from '@/server/flows/order-record'
import { getOrderForOperator, listLongHeld } from '@/server/orders'
import { listMoneyCases } from '@/server/payments'
import { titled } from '../../titled'

export const generateMetadata = titled('Order')

export default async function OrderPage({ params, searchParams }: RouteProps<'id'>) {
  const { runtime, member } = await operatorPageContext()
  const { record, party } = (await findOrderRecord(runtime, member, (await params).id)) ?? notFound()
  const { order_id: id, tenant, lessor } = record.order
  const pages = await searchParams
  const [order, chat, moneyCases, longHeld, history] = await Promise.all([
    getOrderForOperator(runtime, member, id),
    readChatLines(runtime, tenant.id, lessor.id, readPage(pages.messages)),
    listMoneyCases(runtime.db),
    listLongHeld(runtime.db, runtime.clock.now()),
    listActions(runtime, { filter: 'order', subjectId: id, page: readPage(pages.history) }),
  ])

  return (
    <FileLayout
      parent={{ label: 'Orders', href: adminRoutes.orders }}
      reference={`Order ${order.number}`}
      badges={
        <>
          <StatusBadge status={order.status} /> {datesOf(order)}
        </>
      }
      actions={<Interventions order={order} />}
      aside={<OrderFacts order={order} />}
    >
      <OrderStanding
        order={order}
        moneyCases={moneyCases.filter(({ order_id }) => order_id === id)}
        longHeld={longHeld.find((held) => held.order.id === id)?.summary}
        isOwn={party !== null}
      />
      <OrderEvidence record={record} chat={{ list: chat, path: adminRoutes.order(id) }} />
      <RelatedRows title="History" path={adminRoutes.order(id)} list={history} row={auditRow} />
    </FileLayout>
  )
}
