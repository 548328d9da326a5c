'use client'

import type { ButtonLook } from '@/components/ui/button-style'
import { useApi } from '@/hooks/ui/app-context'
import { MODERATION } from './moderation-wording'
import { ReasonAction } from './reason-action'

interface ModerationActionProps extends Pick<ButtonLook, 'variant' | 'size'> {
  name: keyof typeof MODERATION
  id: number
}

export function ModerationAction({ name, id, ...look }: ModerationActionProps) {
  const api = useApi()
  const { call, ...wording } = MODERATION[name]
  return (
    <ReasonAction
      key={`${name}-${id}`}
      subjectId={id}
      act={(message) => api(call, { params: { id }, body: { message } })}
      {...wording}
      {...look}
    />
  )
}
