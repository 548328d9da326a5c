import clsx from 'clsx'
import { useState } from 'react'
import { z } from 'zod'
import { Button } from '@/components/ui/button'
import { TextField } from '@/components/ui/fields/text-field'
import { Form } from '@/components/ui/form'
import { Icon } from '@/components/ui/icon'
import { useApi } from '@/hooks/ui/app-context'
import { useField, useForm } from '@/hooks/ui/use-form'
import { PAYMENT_FAILED, type CardFormProps } from '@/lib/payments/card-form'
import { CARD_NUMBER_LENGTH, cardDigits, formatCardNumber, TEST_CARDS } from '@/lib/payments/test-cards'
import { SandboxChallenge, type ChallengeOutcome } from './sandbox-challenge'

const schema = z.object({
  card: z.string().length(CARD_NUMBER_LENGTH, `Choose a test card, or type its ${CARD_NUMBER_LENGTH} digits`),
})

export function SandboxCardForm({ clientSecret, label, isPaying, onPay }: CardFormProps) {
  const api = useApi()
  const form = useForm({ schema, defaultValues: { card: '' } })
  const { value: card, onChange: setCard, error } = useField(form, 'card')
  const [challenge, setChallenge] = useState<{ answer: (outcome: ChallengeOutcome) => void }>()

  async function authenticate() {
    const outcome = await new Promise<ChallengeOutcome>((answer) => setChallenge({ answer }))
    setChallenge(undefined)
    return api('POST /api/demo/authenticate', { body: { client_secret: clientSecret, outcome } })
  }

  function pay() {
    onPay(async () => {
      const entered = await api('POST /api/demo/pay', { body: { client_secret: clientSecret, card } })
      const result = entered.status === 'requires_action' ? await authenticate() : entered
      return result.status === 'requires_capture'
        ? { intentId: result.payment_intent }
        : { refusal: result.message ?? PAYMENT_FAILED }
    })
  }

  return (
    <Form form={form} onSubmit={pay} className="space-y-5">
      <fieldset className="min-w-0 rounded-control border border-dashed border-warning/40 bg-warning-soft/50 p-4">
        <legend className="float-left flex items-center gap-2 text-sm font-semibold text-warning">
          <Icon name="test-tube-01" />
          Payment sandbox
        </legend>
        <p className="clear-left pt-1 text-sm text-ink-soft">
          No money moves here. Choose a test card, and never enter a real one.
        </p>
        <div className="mt-3 grid grid-cols-2 gap-2">
          {TEST_CARDS.map(({ number, label: outcome, isApproved }) => (
            <button
              key={number}
              type="button"
              aria-pressed={card === number}
              disabled={isPaying}
              onClick={() => setCard(number)}
              className="flex flex-col rounded-control border bg-surface px-3 py-2 text-left transition-colors hover:border-ink/50 aria-pressed:border-accent aria-pressed:ring-1 aria-pressed:ring-accent"
            >
              <span className="block text-sm font-semibold">{outcome}</span>{' '}
              <span className="flex items-center gap-1 text-xs text-muted tabular-nums">
                <Icon
                  name={isApproved ? 'tick-02' : 'cancel-01'}
                  className={clsx('size-3.5 stroke-2', isApproved ? 'text-success' : 'text-danger')}
                />
                Ends in {number.slice(-4)}
              </span>
            </button>
          ))}
        </div>
      </fieldset>
      <TextField
        label="Card number"
        inputMode="numeric"
        autoComplete="off"
        prefix={<Icon name="credit-card" />}
        value={formatCardNumber(card)}
        readOnly={isPaying}
        onChange={(event) => setCard(cardDigits(event.target.value))}
        error={error}
      />
      <Button type="submit" size="lg" icon="square-lock-02" fullWidth loading={isPaying}>
        {label}
      </Button>
      {challenge && <SandboxChallenge card={card} onAnswer={challenge.answer} />}
    </Form>
  )
}
