'use client'

import { useProfile } from '@/hooks/ui/app-context'
import { DetailsCard } from './details-card'
import { PhotoCard } from './photo-card'
import { StudentDiscountCard } from './student-discount-card'

export function ProfileInfo() {
  const profile = useProfile()
  if (!profile) return null
  return (
    <div className="space-y-6">
      <PhotoCard hasPhoto={profile.avatar !== null} />
      <DetailsCard profile={profile} />
      <StudentDiscountCard saved={profile.student_discount} />
    </div>
  )
}
