'use client'

import { z } from 'zod'
import { Button } from '@/components/ui/button'
import { Checkbox } from '@/components/ui/fields/checkbox'
import { PercentField } from '@/components/ui/fields/percent-field'
import { Form } from '@/components/ui/form'
import { useDemoLogin } from '@/hooks/demo/use-demo-login'
import { useApi } from '@/hooks/ui/app-context'
import { useField, useForm } from '@/hooks/ui/use-form'
import { DemoSection } from './demo-section'

const schema = z.object({ is_student: z.boolean(), operator: z.boolean(), discount: z.number().nullable() })

export function FreshMember() {
  const api = useApi()
  const form = useForm({ schema, defaultValues: { is_student: false, operator: false, discount: 0 } })
  const percent = useField(form, 'discount')
  const { logIn, isLoading } = useDemoLogin(() => {
    const { discount, ...roles } = form.getValues()
    return api('POST /api/demo/users', { body: { ...roles, student_discount: discount ?? 0 } })
  })

  return (
    <DemoSection
      id="fresh-member"
      title="A fresh member"
      description="Fully verified, with no listings or orders yet."
    >
      <Form form={form} onSubmit={logIn}>
        <PercentField label="Discount they give students" {...percent} />
        <div className="my-2 flex gap-6">
          <Checkbox label="Student" {...form.field('is_student')} />
          <Checkbox label="Operator" {...form.field('operator')} />
        </div>
        <Button type="submit" variant="secondary" fullWidth loading={isLoading}>
          Create and continue
        </Button>
      </Form>
    </DemoSection>
  )
}
