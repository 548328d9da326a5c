import { createContext, use, useState } from 'react'
import { useController, useForm, type Resolver } from 'react-hook-form'
import { useStore } from 'zustand'
import { createUploadQueue, isUnderWay } from '@/hooks/photos/upload-queue'
import { useApp } from '@/hooks/ui/app-context'
import type { Category } from '@/lib/api/contracts/listings'
import type { Day } from '@/lib/calendar/day'
import { publishingProblems, type ListingValues } from '@/lib/listings/drafts/draft-values'
import type { ListingType } from '@/lib/listings/fields'

/** What the server tells the form. */
export interface FormSetting {
  type: ListingType
  categories: Category[]
  /** By the marketplace's clock, not the browser's. */
  today: Day
}

const resolverFor =
  (type: ListingType): Resolver<ListingValues> =>
  (values) => {
    const problems = publishingProblems(type, values)
    if (problems.length === 0) return { values, errors: {} }
    const errors = problems.map(({ field, message }) => [field, { type: 'validate', message }] as const)
    return { values: {}, errors: Object.fromEntries(errors) }
  }

/** The state behind a listing's fields. The frame around them decides where the values come from and go. */
export function useNewListingForm(setting: FormSetting, defaultValues: ListingValues) {
  const { connection } = useApp()
  const form = useForm({ defaultValues, resolver: resolverFor(setting.type) })
  const [uploadQueue] = useState(() =>
    createUploadQueue(connection, {
      photos: () => form.getValues('photos') ?? [],
      setPhotos: (photos) => form.setValue('photos', photos, { shouldValidate: true }),
    }),
  )
  return { ...setting, form, uploadQueue }
}

export const ListingFormContext = createContext<ReturnType<typeof useNewListingForm> | null>(null)

export function useListingForm() {
  const listingForm = use(ListingFormContext)
  if (!listingForm) throw new Error('This component must be rendered inside <ListingFormContext>.')
  return listingForm
}

export const useIsUploading = () =>
  useStore(useListingForm().uploadQueue, ({ uploads }) => uploads.some(isUnderWay))

/** A field is not judged while it is first typed, but an error on show goes as soon as it is put right. */
export function useListingField<Name extends keyof ListingValues>(name: Name) {
  const { form } = useListingForm()
  const { field, fieldState } = useController<ListingValues, keyof ListingValues>({
    name,
    control: form.control,
  })
  type Value = NonNullable<ListingValues[Name]> | null

  return {
    value: (field.value ?? null) as Value,
    error: fieldState.error?.message,
    onChange: (value: Value) => {
      field.onChange(value)
      if (fieldState.error) void form.trigger(name)
    },
  }
}

/** The names of the fields that hold this kind of value. */
export type FieldOf<Value> = {
  [Name in keyof ListingValues]-?: NonNullable<ListingValues[Name]> extends Value ? Name : never
}[keyof ListingValues]
