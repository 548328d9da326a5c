import { useState } from 'react'
import { Button } from '@/components/ui/button'
import type { Profile } from '@/lib/api/contracts/accounts'
import { fromWireDay } from '@/lib/calendar/day'
import { formatDay } from '@/lib/calendar/format-day'
import { ConfirmationCard } from './confirmation-card'
import { StudentVerification } from './student-verification'

function standingOf({ is_student: isStudent, student_until: until }: Profile) {
  if (!until) return 'Studying in Australia?'
  return `${isStudent ? 'Confirmed until' : 'Lapsed on'} ${formatDay(fromWireDay(until))}`
}

export function StudentCard({ profile }: { profile: Profile }) {
  const [isProving, setProving] = useState(false)
  return (
    <ConfirmationCard
      id="student"
      title="Student"
      reason="A code sent to your .edu.au address gets you owners’ student discounts for a year."
      isConfirmed={profile.is_student}
      isOptional
    >
      {isProving ? (
        <StudentVerification onConfirmed={() => setProving(false)} />
      ) : (
        <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
          <p className="font-medium">{standingOf(profile)}</p>
          <Button variant="secondary" size="sm" onClick={() => setProving(true)}>
            {profile.student_until ? 'Renew' : 'I am a student'}
          </Button>
        </div>
      )}
    </ConfirmationCard>
  )
}
