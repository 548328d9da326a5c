export { readStored, writeStored } from './storage'
