import type { Metadata } from 'next'
import { notFound } from 'next/navigation'
import { MessagesScreen } from '@/components/messages/messages-screen'
import { memberPageContext } from '@/server/flows/page-context'
import { listChats, listMessages } from '@/server/messaging'

export const metadata: Metadata = { title: 'Messages', robots: { index: false } }

export default async function MessagesPage({ params }: { params: Promise<{ id?: string[] }> }) {
  const { runtime, member } = await memberPageContext()
  const askedFor = (await params).id?.join('/')

  const { items: chats } = await listChats(runtime, member)
  const chat = chats.find(({ id }) => String(id) === askedFor)
  if (askedFor && !chat) notFound()

  const open = chat && { chat, latestPage: await listMessages(runtime, member, chat.id) }
  return <MessagesScreen initialChats={chats} open={open} now={runtime.clock.now()} />
}
