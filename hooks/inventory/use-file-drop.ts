import { useState, type ChangeEvent, type DragEvent } from 'react'

/** Takes files that are dropped on an area or picked with its file input. */
export function useFileDrop(onFiles: (files: File[]) => void) {
  const [isDraggedOver, setIsDraggedOver] = useState(false)
  return {
    isDraggedOver,
    area: {
      onDragOver(event: DragEvent) {
        event.preventDefault()
        setIsDraggedOver(true)
      },
      onDragLeave: () => setIsDraggedOver(false),
      onDrop(event: DragEvent) {
        event.preventDefault()
        setIsDraggedOver(false)
        onFiles([...event.dataTransfer.files])
      },
    },
    input: {
      type: 'file',
      onChange({ target }: ChangeEvent<HTMLInputElement>) {
        onFiles([...(target.files ?? [])])
        // Otherwise picking the same file again would go unnoticed.
        target.value = ''
      },
    },
  }
}
