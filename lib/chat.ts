/** A shorter page tells the browser that it has reached the start of a chat. */
export const MESSAGES_PER_PAGE = 50
