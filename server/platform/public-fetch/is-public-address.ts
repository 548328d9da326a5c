import ipaddr from 'ipaddr.js'

/** The only IPv6 block that is allocated for the internet. It leaves out forms like ::127.0.0.1. */
const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3')
/** Azure serves each machine its own secrets at this address, although it looks public. */
const AZURE_HOST = '168.63.129.16'

export function isPublicAddress(text: string) {
  if (!ipaddr.isValid(text)) return false
  // An IPv4 address that is mapped into IPv6 is judged as itself.
  const address = ipaddr.process(text)
  if (address.range() !== 'unicast') return false
  return address.kind() === 'ipv4' ? address.toString() !== AZURE_HOST : address.match(GLOBAL_IPV6)
}
