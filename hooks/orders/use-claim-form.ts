import { z } from 'zod'
import { useField, useForm } from '@/hooks/ui/use-form'
import { optionalWords, requiredWords } from '@/lib/forms/rules'
import { readClaimDraft, type ClaimSetting } from '@/lib/orders/claim-draft'
import type { ClaimKind } from '@/lib/orders/claims'

export type ClaimRow = { kind: ClaimKind; typed: string | null }

const schemaFor = (setting: ClaimSetting) =>
  z
    .object({
      kind: z.string(),
      amount: z.array(z.string().nullable()),
      reason: setting.made ? optionalWords : requiredWords('Say what happened'),
    })
    // Each row says what is wrong with it.
    .refine((typed) => readClaimDraft(setting, typed).isSound, { path: ['amount'] })
    .transform((typed) => ({ reason: typed.reason, items: readClaimDraft(setting, typed).items }))

/** A claim that is being made or changed, kept under `name`. */
export function useClaimForm(name: string, setting: ClaimSetting) {
  const form = useForm({
    schema: schemaFor(setting),
    defaultValues: { kind: '', amount: [], reason: '' },
    keep: { name, fields: ['kind', 'amount', 'reason'] },
  })
  const kinds = useField(form, 'kind')
  const amounts = useField(form, 'amount')

  return {
    form,
    ...readClaimDraft(setting, { kind: kinds.value, amount: amounts.value }),
    showsProblems: form.formState.isSubmitted,
    setRows: (rows: ClaimRow[]) => {
      kinds.onChange(rows.map(({ kind }) => kind).join(' '))
      amounts.onChange(rows.map(({ typed }) => typed))
    },
  }
}

export type ClaimForm = ReturnType<typeof useClaimForm>
