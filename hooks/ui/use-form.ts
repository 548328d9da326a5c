import { zodResolver } from '@hookform/resolvers/zod'
import { useEffect, useEffectEvent } from 'react'
import {
  useController,
  useForm as useHookForm,
  type Control,
  type DefaultValues,
  type FieldValues,
  type Mode,
  type Path,
  type PathValue,
} from 'react-hook-form'
import type { z } from 'zod'
import { takeEdits, writeUnsent } from '@/lib/browser/unsent-work'
import '@/lib/browser/zod-without-eval'
import { useUnsentKey } from './use-unsent-key'

interface Options<Values extends FieldValues, Checked> {
  /** Turns what is typed into what is sent, or says what is wrong with it. */
  schema: z.ZodType<Checked, Values>
  defaultValues: NoInfer<DefaultValues<Values>>
  /** The fields whose edits outlast a reload and a lapsed login. Never a password, a code or a card's number. */
  keep?: { name: string; fields: readonly NoInfer<Path<Values>>[] }
  mode?: Mode
}

/** Other fields to check again when this one changes. */
type Rules<Values extends FieldValues> = { deps?: Path<Values> }

const isSame = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other)

const canReplace = (kept: unknown, usual: unknown) =>
  kept !== undefined && (kept === null || usual == null || kept.constructor === usual.constructor)

/** The state of every form. `<Form>` draws it, sends it and shows the server's refusal. */
export function useForm<Values extends FieldValues, Checked>({
  schema,
  keep,
  ...options
}: Options<Values, Checked>) {
  // `<Form>` moves the focus, in the order of the screen and not of registration.
  const form = useHookForm<Values, unknown, Checked>({
    ...options,
    resolver: zodResolver(schema),
    shouldFocusError: false,
  })
  const key = useUnsentKey(keep?.name ?? '')

  /** A field that was not edited is not kept, so it follows what is saved. */
  const keepEdits = useEffectEvent((defaults: FieldValues | undefined) => {
    const edited = keep?.fields.filter((name) => !isSame(form.getValues(name), defaults?.[name])) ?? []
    writeUnsent(key, Object.fromEntries(edited.map((name) => [name, form.getValues(name)])))
  })

  const restoreEdits = useEffectEvent(() => {
    if (!keep) return
    const edits = takeEdits(key, keep.fields)
    const stop = form.subscribe({
      formState: { values: true },
      callback: ({ defaultValues }) => keepEdits(defaultValues),
    })
    for (const name of keep.fields)
      if (canReplace(edits[name], form.getValues(name)))
        form.setValue(name, edits[name] as PathValue<Values, Path<Values>>)
    return stop
  })

  // In an effect, because the server's HTML cannot know what this tab has kept.
  useEffect(() => restoreEdits(), [])

  const stopKeeping = () => keep && writeUnsent(key, {})

  return {
    ...form,
    stopKeeping,

    /** The props of a field that holds its own text. `useField` serves the others. */
    field: (name: Path<Values>, rules?: Rules<Values>) => ({
      ...form.register(name, rules),
      error: form.getFieldState(name, form.formState).error?.message,
    }),

    /** Forgets the edits, even once the form has left the screen. `saved` become the values that it starts from. */
    clear: (saved?: Values) => {
      form.reset(saved)
      stopKeeping()
    },
  }
}

export type FormOf<Values extends FieldValues, Checked = Values> = ReturnType<typeof useForm<Values, Checked>>

/** The props of a field that is given its `value`, or whose value the screen reads as it changes. */
export function useField<Values extends FieldValues, Checked, Name extends Path<Values>>(
  { control }: { control: Control<Values, unknown, Checked> },
  name: Name,
  rules?: Rules<Values>,
) {
  const { field, fieldState } = useController({ control, name, rules })
  const { value, onChange, onBlur } = field
  return { name, value, onChange, onBlur, error: fieldState.error?.message }
}

export type Field<Value> = { name: string; value: Value; onChange: (value: Value) => void; error?: string }
