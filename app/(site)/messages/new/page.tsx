import { notFound } from 'next/navigation'
import { StartingChat } from '@/components/messaging/starting-chat'
import { idInPath } from '@/lib/api/fields'

/** The browser makes the chat, because merely following a link must not. */
export default async function NewChatPage({ searchParams }: { searchParams: Promise<{ to?: unknown }> }) {
  return <StartingChat memberId={idInPath.safeParse((await searchParams).to).data ?? notFound()} />
}
