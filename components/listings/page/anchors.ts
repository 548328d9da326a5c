export const CALENDAR_ID = 'dates'
export const BOOKING_CARD_ID = 'price'
