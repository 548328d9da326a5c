import { guardNetwork } from './network'

guardNetwork((url) => url.hostname === '127.0.0.1')
