import clsx from 'clsx'
import { Button } from '@/components/ui/button'
import { Icon } from '@/components/ui/icon'
import { IconButton } from '@/components/ui/icon-button'
import { ProgressBar } from '@/components/ui/progress-bar'
import { Spinner } from '@/components/ui/spinner'
import { isTooLarge, type Upload } from '@/hooks/photos/upload-queue'

interface Props {
  upload: Upload
  queue: { retry: (upload: Upload) => void; remove: (upload: Upload) => void }
}

export function UploadRow({ upload, queue }: Props) {
  const { file, progress, failure } = upload
  // The server names a file when it refuses the file itself, which sending it again cannot mend.
  const isRefused = failure?.startsWith(`${file.name} `) ?? false
  const retry = () => queue.retry(upload)
  const remove = () => queue.remove(upload)

  return (
    <li
      className={clsx(
        'flex items-center gap-3 rounded-control py-3 pr-2 pl-4 text-sm',
        failure ? 'bg-danger-soft' : 'border bg-surface',
      )}
    >
      {failure ? <Icon name="alert-circle" className="text-danger" /> : <Spinner className="text-accent" />}
      <div role={failure ? 'alert' : undefined} className="min-w-0 flex-1">
        {!isRefused && <p className="truncate font-semibold">{file.name}</p>}
        {failure ? (
          <p className="text-ink-soft">{failure}</p>
        ) : (
          <ProgressBar label={`Uploading ${file.name}`} value={Math.round(progress * 100)} className="mt-2" />
        )}
      </div>
      {failure && !isRefused && !isTooLarge(file) && (
        <Button variant="secondary" size="sm" aria-label={`Retry ${file.name}`} onClick={retry}>
          Retry
        </Button>
      )}
      <IconButton icon="cancel-01" size="sm" label={`Remove ${file.name}`} onClick={remove} />
    </li>
  )
}
