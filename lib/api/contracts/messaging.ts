import { z } from 'zod'
import { CHAT_SEARCH_LENGTH } from '@/lib/messaging/chat'
import { LIMITS } from '@/lib/site/limits'
import type { ContractTable } from '../contract'
import { countInQuery, id, idInPath, instant, line, paragraphs } from '../fields'
import { publicMember } from './accounts'
import { privatePhotoQuery } from './photos'

const chatPhoto = z.object({
  id: z.uuid(),
  url: z.string().describe('Needs the bearer token, so fetch it; `?width=` asks for a smaller size'),
  width: z.int(),
  height: z.int(),
})

const chatMessage = z.object({
  id,
  chat_id: id,
  sender_id: id.nullable().describe('Null for a note from the marketplace'),
  text: z.string().describe('Empty for a photo without words'),
  photo: chatPhoto.nullable(),
  order_id: z.uuid().nullable().describe('Set on a note about an order'),
  order_label: z.string().nullable(),
  client_id: z.string().nullable(),
  created_at: instant,
})

const chat = z.object({
  id,
  member: publicMember,
  last_message: chatMessage.nullable(),
  match: z.string().optional().describe('In a search, part of the latest message that has the words'),
  unread: z.int(),
  read_up_to: id.describe('The last message that the other member has read, or 0'),
  is_blocked: z.boolean().describe('Whether the caller has blocked the other member'),
  can_send: z
    .boolean()
    .describe(
      'False under a block, unless the two have an open order, and for a suspended or closed account',
    ),
})

const chatDetails = chat.extend({
  has_accepted_order: z.boolean().describe('Until the two have one, contact details draw a warning'),
})

export type ChatPhoto = z.output<typeof chatPhoto>
export type ChatMessage = z.output<typeof chatMessage>
export type Chat = z.output<typeof chat>
export type ChatDetails = z.output<typeof chatDetails>

const chatParams = z.object({ id: idInPath.describe("The chat's id") })

const newMessage = z
  .object({
    text: paragraphs(LIMITS.messageLength).default(''),
    photo_id: z.uuid().optional().describe('From an upload to this chat'),
    client_id: line(100).min(1).optional(),
  })
  .refine(({ text, photo_id }) => text !== '' || photo_id, {
    path: ['text'],
    error: 'Write a message or add a photo',
  })

export type NewMessage = z.output<typeof newMessage>

export const messagingContracts = {
  'GET /api/chats': {
    summary: "The caller's chats, latest first",
    access: 'member',
    query: z.object({
      q: line(CHAT_SEARCH_LENGTH)
        .optional()
        .describe("Part of the other member's public name, or of any message"),
      page: countInQuery,
    }),
    paged: chat,
  },
  'POST /api/chats/{id}': {
    summary: "The caller's one chat with another member, which is made if they have none",
    access: 'member',
    params: z.object({ id: idInPath.describe("The other member's id") }),
    data: z.object({ id }),
  },
  'GET /api/chats/{id}': { summary: 'One chat', access: 'member', params: chatParams, data: chatDetails },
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
    body: newMessage,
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
  'POST /api/chats/{id}/photos': {
    summary: 'Upload photos to send. Each opens once a message carries it',
    access: 'member',
    params: chatParams,
    files: 'photos[]',
    data: z.array(chatPhoto),
  },
  'GET /api/chats/{id}/photos/{photoId}': {
    summary: "A photo that was sent in a chat, for the chat's two members alone",
    access: 'member',
    params: chatParams.extend({ photoId: z.uuid() }),
    query: privatePhotoQuery,
    media: 'image/webp',
  },
  'POST /api/chats/{id}/block': {
    summary: 'Stop requests and messages both ways. An open order keeps its chat',
    access: 'member',
    params: chatParams,
  },
  'DELETE /api/chats/{id}/block': {
    summary: 'Unblock the other member',
    access: 'member',
    params: chatParams,
  },
  'POST /api/broadcasting/auth': {
    summary:
      "Authorise the caller's private channel. Takes a form of socket_id and channel_name, and answers { auth }",
    access: 'member',
    media: 'application/json',
  },
  'POST /api/broadcasting/user-auth': {
    summary:
      'Sign a connection in, on Pusher only. Takes a form with socket_id, and answers { auth, user_data }',
    access: 'member',
    media: 'application/json',
  },
} satisfies ContractTable
