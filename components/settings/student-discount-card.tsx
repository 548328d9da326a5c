import { useState, type SubmitEvent } from 'react'
import { Button } from '@/components/ui/button'
import { PercentField } from '@/components/ui/percent-field'
import { Switch } from '@/components/ui/switch'
import { useSaveProfile } from '@/hooks/profile/use-save-profile'
import { SettingsCard } from './settings-card'

const SUGGESTED_PERCENT = 10

export function StudentDiscountCard({ saved }: { saved: number }) {
  const { mutate, isPending } = useSaveProfile()
  const [isOffered, setOffered] = useState(saved > 0)
  const [percent, setPercent] = useState<number | null>(saved || SUGGESTED_PERCENT)

  function save(event: SubmitEvent) {
    event.preventDefault()
    if (!isOffered) mutate({ student_discount: 0 })
    else if (percent) mutate({ student_discount: percent })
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
          onChange={({ target }) => setOffered(target.checked)}
        />
        {isOffered && (
          <PercentField
            label="Discount"
            className="max-w-48"
            value={percent}
            error={!percent && (percent === null || 'Offer at least 1%')}
            onChange={setPercent}
          />
        )}
        <Button type="submit" loading={isPending}>
          Save discount
        </Button>
      </form>
    </SettingsCard>
  )
}
