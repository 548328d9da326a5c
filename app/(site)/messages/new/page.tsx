import { notFound } from 'next/navigation'
import { StartingChat } from '@/components/messaging/starting-chat'
import { idInPath } from '@/lib/api/fields'
import type { RouteProps } from '@/lib/routes/route-props'

/** The browser makes the chat, because merely following a link must not. */
export default async function NewChatPage({ searchParams }: RouteProps) {
  return <StartingChat memberId={idInPath.safeParse((await searchParams).to).data ?? notFound()} />
}
