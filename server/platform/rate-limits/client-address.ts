import type { IncomingMessage } from 'node:http'
import ipaddr from 'ipaddr.js'
import type { Config } from '../config/read-config'

type Address = ReturnType<typeof ipaddr.process>

const SOCKET_HEADER = 'x-socket-address'

/** Next gives a route no socket. Every request passes here first, which overwrites whatever a client sent. */
export function noteSocketAddress(request: IncomingMessage) {
  request.headers[SOCKET_HEADER] = request.socket.remoteAddress ?? ''
}

/** Some proxies add the port, and brackets with it. */
function parse(text: string): Address | null {
  const bare = text.trim().replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2')
  return ipaddr.isValid(bare) ? ipaddr.process(bare) : null
}

function isWithin(address: Address, range: string) {
  const [network, bits] = ipaddr.parseCIDR(range)
  return address.kind() === network.kind() && address.match(network, bits)
}

/** A subscriber has a whole IPv6 /64 to choose from, so it counts as one address. */
const subscriber = (address: Address) =>
  address.kind() === 'ipv4' ? address.toString() : address.toNormalizedString().split(':', 4).join(':')

/** Each trusted proxy vouches for the entry that it added to `X-Forwarded-For`. Entries before that are the client's own. */
export function clientAddress({ trustedProxies }: Config, { headers }: Request): string {
  let address = parse(headers.get(SOCKET_HEADER) ?? '')
  if (!address) return 'unknown'

  for (const entry of (headers.get('x-forwarded-for') ?? '').split(',').reverse()) {
    const sender: Address = address
    const forwarded = parse(entry)
    if (!forwarded || !trustedProxies.some((range) => isWithin(sender, range))) break
    address = forwarded
  }
  return subscriber(address)
}
