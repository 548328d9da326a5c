import { useEffect, useState } from 'react'
import type { FieldValues, Path, PathValue, UseFormReturn } from 'react-hook-form'
import { useKeptPlace } from './use-kept-state'

type Edits<Fields extends FieldValues> = { [Name in Path<Fields>]?: PathValue<Fields, Name> }

/**
 * Keeps edits to the named fields through a reload or a lapsed login, and gives the way to forget them. A field that was
 * not edited is not kept, so it follows what is saved. `fields` must be the same array at each render.
 */
export function useKeptForm<Fields extends FieldValues>(
  formName: string,
  { setValue, getValues, subscribe }: UseFormReturn<Fields>,
  fields: readonly Path<Fields>[],
) {
  const [place] = useState(useKeptPlace<Edits<Fields>>(formName, {}))

  useEffect(() => {
    const edits = place.read()
    for (const field of fields) {
      const edit = edits[field]
      if (edit !== undefined) setValue(field, edit)
    }
    return subscribe({
      formState: { values: true },
      callback({ name }) {
        const field = fields.find((kept) => kept === name)
        if (field) place.write({ ...place.read(), [field]: getValues(field) })
      },
    })
  }, [place, fields, setValue, getValues, subscribe])

  return () => place.write({})
}
