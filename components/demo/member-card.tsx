'use client'

import { Avatar } from '@/components/ui/avatar'
import { Badge } from '@/components/ui/badge'
import { Button } from '@/components/ui/button'
import { useDemoLogin } from '@/hooks/demo/use-demo-login'
import { useApi } from '@/hooks/ui/app-context'

interface MemberCardProps {
  name: string
  email: string
  role: string
  suburb: string
}

export function MemberCard({ name, email, role, suburb }: MemberCardProps) {
  const api = useApi()
  const { logIn, isLoading } = useDemoLogin(() => api('POST /api/demo/login', { body: { email } }))

  return (
    <li className="flex flex-col gap-3 rounded-control border bg-canvas p-4">
      <div className="flex items-center gap-3">
        <Avatar name={name} />
        <div className="min-w-0 flex-1">
          <h3 className="font-bold">{name}</h3>
          <p className="text-xs text-muted">{suburb}</p>
        </div>
        <Badge className="self-start">Fictional</Badge>
      </div>
      <p className="flex-1 text-sm text-pretty text-ink-soft">{role}</p>
      <p className="-mt-2 text-sm text-muted">{email}</p>
      <Button variant="secondary" size="sm" loading={isLoading} onClick={logIn}>
        Continue as {name}
      </Button>
    </li>
  )
}
