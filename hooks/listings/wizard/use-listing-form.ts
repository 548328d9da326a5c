import { createContext, use, useState } from 'react'
import { z } from 'zod'
import { useStore } from 'zustand'
import { createUploadQueue, isUnderWay } from '@/hooks/photos/upload-queue'
import { useApp } from '@/hooks/ui/app-context'
import { useField, useForm } from '@/hooks/ui/use-form'
import type { Category } from '@/lib/api/contracts/listings'
import type { Day } from '@/lib/calendar/day'
import { publishingProblems, type ListingValues } from '@/lib/listings/drafts/draft-values'
import type { ListingType } from '@/lib/listings/listing'

/** What the server tells the form. */
export interface FormSetting {
  type: ListingType
  categories: Category[]
  /** By the marketplace's clock, not the browser's. */
  today: Day
}

const publishable = (type: ListingType) =>
  z.custom<ListingValues>().superRefine((values, context) => {
    for (const { field, message } of publishingProblems(type, values))
      context.addIssue({ code: 'custom', path: [field], message })
  })

/** The state behind a listing's fields. The frame around them decides where the values come from and go. */
export function useNewListingForm(setting: FormSetting, defaultValues: ListingValues) {
  const { connection } = useApp()
  const form = useForm({ schema: publishable(setting.type), defaultValues })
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
  const { value, error, onChange } = useField(form, name)
  type Value = NonNullable<ListingValues[Name]> | null

  return {
    value: (value ?? null) as Value,
    error,
    onChange: (changed: Value) => {
      onChange(changed)
      if (error) void form.trigger(name)
    },
  }
}
