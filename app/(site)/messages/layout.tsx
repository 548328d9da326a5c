import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { MessagesScreen } from '@/components/messaging/messages-screen'
import { openOrderPartners } from '@/server/flows/open-order-partners'
import { memberPageContext } from '@/server/flows/page-context'
import { listChats } from '@/server/messaging'

export const metadata: Metadata = { title: 'Messages', robots: { index: false } }

/** The list lives here, so that it keeps its search and its place from one chat to the next. */
export default async function MessagesLayout({ children }: { children: ReactNode }) {
  const { runtime, member } = await memberPageContext()
  return (
    <MessagesScreen
      firstPage={await listChats(runtime, member, {}, openOrderPartners)}
      now={runtime.clock.now()}
    >
      {children}
    </MessagesScreen>
  )
}
