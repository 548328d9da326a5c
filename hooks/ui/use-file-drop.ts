import { useState, type DragEvent } from 'react'
import { fileInput } from './file-input'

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
    input: fileInput(onFiles),
  }
}
