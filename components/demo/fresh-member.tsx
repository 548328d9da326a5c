'use client'

import { useState } from 'react'
import { Button } from '@/components/ui/button'
import { Checkbox } from '@/components/ui/fields/checkbox'
import { NumberField } from '@/components/ui/fields/number-field'
import { useDemoLogin } from '@/hooks/demo/use-demo-login'
import { useApi } from '@/hooks/ui/app-context'
import { LIMITS } from '@/lib/site/limits'
import { DemoSection } from './demo-section'

export function FreshMember() {
  const api = useApi()
  const [isStudent, setStudent] = useState(false)
  const [isOperator, setOperator] = useState(false)
  const [discount, setDiscount] = useState<number | null>(0)
  const { logIn, isLoading } = useDemoLogin(() =>
    api('POST /api/demo/users', {
      body: { is_student: isStudent, student_discount: discount ?? 0, operator: isOperator },
    }),
  )

  return (
    <DemoSection
      id="fresh-member"
      title="A fresh member"
      description="Fully verified, with no listings or orders yet."
    >
      <NumberField
        label="Discount they give students"
        suffix="%"
        max={LIMITS.percent}
        value={discount}
        onChange={setDiscount}
      />
      <div className="my-2 flex gap-6">
        <Checkbox label="Student" checked={isStudent} onChange={({ target }) => setStudent(target.checked)} />
        <Checkbox
          label="Operator"
          checked={isOperator}
          onChange={({ target }) => setOperator(target.checked)}
        />
      </div>
      <Button variant="secondary" fullWidth loading={isLoading} onClick={logIn}>
        Create and continue
      </Button>
    </DemoSection>
  )
}
