export { closeSockets, broadcast } from './broadcast'
