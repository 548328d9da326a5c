import type { ChangeEvent } from 'react'

/** The props of an input that hands over its files as they are picked, and keeps none. */
export const fileInput = (onFiles: (files: File[]) => void) => ({
  type: 'file',
  onChange({ target }: ChangeEvent<HTMLInputElement>) {
    onFiles([...(target.files ?? [])])
    // Otherwise the same file again, or a camera's next picture of the same name, would go unnoticed.
    target.value = ''
  },
})
