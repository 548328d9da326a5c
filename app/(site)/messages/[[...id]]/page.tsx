import { notFound } from 'next/navigation'
import { Conversation } from '@/components/messaging/conversation'
import { EmptyState } from '@/components/ui/empty-state'
import { idInPath } from '@/lib/api/fields'
import { memberPageContext } from '@/server/flows/page-context'
import { readChat } from '@/server/flows/read-chat'
import { listMessages } from '@/server/messaging'
import { isRefusal } from '@/server/platform/http/refusal'

export default async function MessagesPage({ params }: { params: Promise<{ id?: string[] }> }) {
  const { runtime, member } = await memberPageContext()
  const askedFor = (await params).id?.join('/')
  if (!askedFor) {
    return (
      <EmptyState
        icon="bubble-chat"
        title="Choose a conversation"
        description="Messages and updates about your rentals appear here."
        className="flex-1 justify-center max-lg:hidden"
      />
    )
  }

  const id = idInPath.safeParse(askedFor).data ?? notFound()
  const chat = await readChat(runtime, member, id).catch((error: unknown) => {
    if (isRefusal(error)) notFound()
    throw error
  })
  return <Conversation key={id} initialChat={chat} latestPage={await listMessages(runtime, member, id)} />
}
