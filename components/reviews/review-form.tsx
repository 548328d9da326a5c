import { z } from 'zod'
import { Button } from '@/components/ui/button'
import { TextArea } from '@/components/ui/fields/text-area'
import { Form } from '@/components/ui/form'
import { useWriteReview } from '@/hooks/reviews/use-order-reviews'
import { useField, useForm } from '@/hooks/ui/use-form'
import { LIMITS } from '@/lib/site/limits'
import { RatingField } from './rating-field'

const schema = z.object({ rating: z.int().min(1, 'Choose a rating'), text: z.string() })

export function ReviewForm({ orderId, prompt }: { orderId: string; prompt: string }) {
  const form = useForm({
    schema,
    defaultValues: { rating: 0, text: '' },
    keep: { name: `${orderId}:review`, fields: ['rating', 'text'] },
  })
  const write = useWriteReview(orderId, form.clear)
  const rating = useField(form, 'rating')
  const text = useField(form, 'text')

  return (
    <Form form={form} onSubmit={(review) => write.mutate(review)} error={write.error} className="space-y-4">
      <RatingField {...rating} />
      <TextArea
        label="Your review"
        rows={4}
        placeholder={prompt}
        hint="It will be public, and cannot be changed once sent."
        maxLength={LIMITS.reviewLength}
        {...text}
      />
      <Button type="submit" loading={write.isPending} className="max-sm:w-full">
        Send review
      </Button>
    </Form>
  )
}
