import { useState, type SubmitEvent } from 'react'
import { Button } from '@/components/ui/button'
import { TextArea } from '@/components/ui/fields/text-area'
import { Notice } from '@/components/ui/notice'
import { useWriteReview } from '@/hooks/reviews/use-order-reviews'
import { useKeptState } from '@/hooks/ui/use-kept-state'
import { messageOf } from '@/lib/api/api-error'
import { LIMITS } from '@/lib/site/limits'
import { RatingField } from './rating-field'

export function ReviewForm({ orderId, prompt }: { orderId: string; prompt: string }) {
  const write = useWriteReview(orderId)
  const [rating, setRating] = useKeptState(`${orderId}:review:rating`, 0)
  const [text, setText] = useKeptState(`${orderId}:review:text`, '')
  const [wasSubmitted, setSubmitted] = useState(false)

  function submit(event: SubmitEvent) {
    event.preventDefault()
    setSubmitted(true)
    if (rating > 0) write.mutate({ rating, text })
  }

  return (
    <form onSubmit={submit} className="space-y-4">
      <RatingField
        value={rating}
        onChange={setRating}
        error={wasSubmitted && rating === 0 && 'Choose a rating'}
      />
      <TextArea
        label="Your review"
        rows={4}
        placeholder={prompt}
        hint="It will be public, and cannot be changed once sent."
        maxLength={LIMITS.reviewLength}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      {write.isError && <Notice tone="error">{messageOf(write.error)}</Notice>}
      <Button type="submit" loading={write.isPending} className="max-sm:w-full">
        Send review
      </Button>
    </form>
  )
}
