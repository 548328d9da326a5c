import { z } from 'zod'
import { LIMITS } from '@/lib/limits'
import type { ContractTable } from '../contract'
import { id, idInPath, instant, line, paragraphs } from '../fields'
import { publicMember } from './accounts'

const chatMessage = z.object({
  id,
  chat_id: id,
  sender_id: id.nullable().describe('Null for a note from the marketplace'),
  text: z.string(),
  order_id: z.uuid().nullable().describe('Set on a note about an order'),
  client_id: z.string().nullable(),
  created_at: instant,
})

const chat = z.object({ id, member: publicMember, last_message: chatMessage.nullable(), unread: z.int() })

export type ChatMessage = z.output<typeof chatMessage>
export type Chat = z.output<typeof chat>

const chatParams = z.object({ id: idInPath.describe("The chat's id") })

export const messagingContracts = {
  'GET /api/chats': { summary: "The caller's chats, latest first", access: 'member', data: z.array(chat) },
  'GET /api/chats/{id}/messages': {
    summary: "A chat's latest messages, newest last",
    access: 'member',
    params: chatParams,
    query: z.object({ before: idInPath.optional().describe('A message id, to page back from') }),
    data: z.array(chatMessage),
  },
  'POST /api/chats/{id}/messages': {
    summary: 'Send a message. A repeated client_id is stored once',
    access: 'member',
    params: chatParams,
    body: z.object({ text: paragraphs(LIMITS.messageLength).min(1), client_id: line(100).min(1).optional() }),
    data: chatMessage,
  },
  'POST /api/chats/{id}/read': {
    summary: 'Mark a chat as read',
    access: 'member',
    params: chatParams,
    body: z.object({
      up_to: id.optional().describe('The last message seen. Without it, every message is read'),
    }),
  },
} satisfies ContractTable
