import Bowser from 'bowser'
import { cleanLine } from '@/lib/text/clean-text'
import { clientAddress } from '@/server/platform/rate-limits'
import type { Runtime } from '@/server/platform/runtime'

const LONGEST_USER_AGENT = 400
const LONGEST_DEVICE_NAME = 60

function deviceName(userAgent: string | null) {
  if (!userAgent) return null
  const { browser, os } = Bowser.parse(userAgent.slice(0, LONGEST_USER_AGENT))
  const name = [browser.name, os.name].filter(Boolean).join(' on ')
  return cleanLine(name).slice(0, LONGEST_DEVICE_NAME) || null
}

/** What a request tells of someone who is not logged in yet. */
export const visitorOf = ({ config }: Runtime, request: Request) => ({
  address: clientAddress(config, request),
  device: deviceName(request.headers.get('user-agent')),
})
