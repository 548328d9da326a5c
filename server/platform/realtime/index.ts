export { closeSockets, publish } from './publish'
