'use client'

import type { ComponentProps } from 'react'
import { useDownload } from '@/hooks/ui/use-download'
import { Button } from './button'

type DownloadButtonProps = ComponentProps<typeof Button> & { url: string; fileName: string }

export function DownloadButton({ url, fileName, ...button }: DownloadButtonProps) {
  const { mutate, isPending } = useDownload()
  const download = () => mutate({ url, fileName })
  return <Button variant="secondary" size="sm" loading={isPending} onClick={download} {...button} />
}
