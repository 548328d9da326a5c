export { notifyMember, type Notification } from './notify-member'
export { changeNotificationSettings, readNotificationSettings } from './settings'
export { findSubscription, unsubscribe } from './unsubscribe'
export { eraseChoices } from './erase-choices'
