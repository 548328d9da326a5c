import type { SubmitEvent } from 'react'
import { Button } from '@/components/ui/button'
import { PercentField } from '@/components/ui/fields/percent-field'
import { Switch } from '@/components/ui/fields/switch'
import { useSaveProfile } from '@/hooks/accounts/profile/use-save-profile'
import { useKeptState } from '@/hooks/ui/use-kept-state'
import { SettingsCard } from './settings-card'

const SUGGESTED_PERCENT = 10

interface Edits {
  isOffered?: boolean
  percent?: number | null
}

export function StudentDiscountCard({ saved }: { saved: number }) {
  const { mutate, isPending } = useSaveProfile()
  const [edits, setEdits] = useKeptState<Edits>('student-discount', {})
  const { isOffered = saved > 0, percent = saved || SUGGESTED_PERCENT } = edits

  function save(event: SubmitEvent) {
    event.preventDefault()
    if (isOffered && !percent) return
    mutate({ student_discount: isOffered && percent ? percent : 0 }, { onSuccess: () => setEdits({}) })
  }

  return (
    <SettingsCard
      title="Student discount"
      description="For members who have proven a .edu.au address. It applies to all your listings and comes out of your rent."
    >
      <form noValidate onSubmit={save} className="-mt-2 space-y-4">
        <Switch
          label="Offer a student discount"
          checked={isOffered}
          onChange={({ target }) => setEdits({ ...edits, isOffered: target.checked })}
        />
        {isOffered && (
          <PercentField
            label="Discount"
            className="max-w-48"
            value={percent}
            error={!percent && (percent === null || 'Offer at least 1%')}
            onChange={(typed) => setEdits({ ...edits, percent: typed })}
          />
        )}
        <Button type="submit" loading={isPending}>
          Save discount
        </Button>
      </form>
    </SettingsCard>
  )
}
