import { Badge } from '@/components/ui/badge'
import { Button } from '@/components/ui/button'
import { Icon } from '@/components/ui/icon'
import { useTimeZone } from '@/hooks/ui/use-time-zone'
import type { Device } from '@/lib/api/contracts/entry'
import { formatInstant } from '@/lib/calendar/format-day'

export const deviceName = ({ name }: Device) => name ?? 'Unknown device'

export function DeviceRow({ device, onSignOut }: { device: Device; onSignOut: () => void }) {
  const timeZone = useTimeZone()
  const name = deviceName(device)
  const isMobile = /iOS|Android/.test(name)

  return (
    <li className="flex items-center gap-3 py-3 last:pb-0">
      <Icon name={isMobile ? 'smart-phone-01' : 'computer'} className="text-muted" />
      <div className="min-w-0 flex-1">
        <p className="font-medium">{name}</p>
        <p className="text-xs text-muted">
          {device.is_current ? 'Logged in' : 'Last used'}{' '}
          <span className="inline-block">
            {formatInstant(device.is_current ? device.logged_in_at : device.last_used_at, timeZone)}
          </span>
        </p>
      </div>
      {device.is_current ? (
        <Badge tone="success">This device</Badge>
      ) : (
        <Button variant="secondary" size="sm" aria-label={`Sign out ${name}`} onClick={onSignOut}>
          Sign out
        </Button>
      )}
    </li>
  )
}
