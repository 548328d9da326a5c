export { notifyMember, type Notification } from './notify-member'
