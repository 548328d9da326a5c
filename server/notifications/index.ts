export { notifyMember } from './notify-member'
