export const COUNTS_KEY = ['counts']

export const CHATS_KEY = ['chats']

/** Without an id, these match every chat. */
export const chatKey = (...chatId: [number?]) => ['chat', ...chatId]

export const threadKey = (...chatId: [number?]) => ['thread', ...chatId]
