import { useRef } from 'react'
import { IconButton } from '@/components/ui/icon-button'
import type { Attachment } from '@/hooks/messaging/use-composer'
import { fileInput } from '@/hooks/ui/file-input'
import { FilePreview } from './file-preview'

export function AttachButton({ onPick }: { onPick: (files: File[]) => void }) {
  const input = useRef<HTMLInputElement>(null)
  return (
    <>
      <IconButton icon="image-add-01" label="Add photos" onClick={() => input.current?.click()} />
      <input ref={input} accept="image/*,.heic,.heif" multiple hidden {...fileInput(onPick)} />
    </>
  )
}

interface Props {
  attachments: Attachment[]
  onRemove: (key: string) => void
}

export function Attachments({ attachments, onRemove }: Props) {
  return (
    <ul aria-label="Photos to send" className="flex gap-2 overflow-x-auto">
      {attachments.map(({ key, file }) => (
        <li key={key} className="relative shrink-0">
          <FilePreview file={file} className="size-24 rounded-control" />
          <IconButton
            icon="cancel-01"
            label={`Remove ${file.name}`}
            variant="secondary"
            size="sm"
            className="absolute top-1 right-1"
            onClick={() => onRemove(key)}
          />
        </li>
      ))}
    </ul>
  )
}
