import clsx from 'clsx'
import { useState, type SubmitEvent } from 'react'
import { Button } from '@/components/ui/button'
import { buttonStyle } from '@/components/ui/button-style'
import { Disclosure } from '@/components/ui/disclosure'
import { SelectField } from '@/components/ui/fields/select-field'
import { TextField } from '@/components/ui/fields/text-field'
import { Icon } from '@/components/ui/icon'
import { Notice } from '@/components/ui/notice'
import { Spinner } from '@/components/ui/spinner'
import type { usePreview } from '@/hooks/calendar-sync/use-calendar-sync'
import { messageOf } from '@/lib/api/api-error'
import { CALENDAR_PROVIDERS } from '@/lib/calendar-sync/providers'
import { zoneLabel } from '@/lib/calendar/zone-label'

interface SourceFormProps {
  preview: ReturnType<typeof usePreview>
  timeZones: string[]
  address: string
  onAddressChange: (address: string) => void
}

export function SourceForm({ preview, timeZones, address, onAddressChange }: SourceFormProps) {
  const [timeZone, setTimeZone] = useState(timeZones[0] ?? '')
  const isFile = typeof preview.variables?.from === 'object'
  const problem = preview.isError ? messageOf(preview.error) : undefined

  function submit(event: SubmitEvent) {
    event.preventDefault()
    preview.mutate({ from: address, timeZone })
  }

  return (
    <form noValidate onSubmit={submit} className="space-y-4">
      {timeZones.length > 1 && (
        <SelectField
          label="Count days in"
          options={timeZones.map((value) => ({ value, label: zoneLabel(value) }))}
          value={timeZone}
          onChange={({ target }) => setTimeZone(target.value)}
        />
      )}
      <TextField
        label="Calendar address"
        hint="We read it again every hour."
        inputMode="url"
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        placeholder="https:// or webcal://"
        value={address}
        error={isFile ? undefined : problem}
        onChange={({ target }) => onAddressChange(target.value)}
      />
      <Disclosure summary="Where do I find it?">
        <dl className="mt-2 space-y-2">
          {CALENDAR_PROVIDERS.map(({ name, where }) => (
            <div key={name}>
              <dt className="font-semibold">{name}</dt>
              <dd className="text-muted">{where}</dd>
            </div>
          ))}
        </dl>
      </Disclosure>
      <Button type="submit" fullWidth disabled={preview.isPending} loading={preview.isPending && !isFile}>
        Preview busy days
      </Button>
      <p className="flex items-center gap-3 text-sm text-muted before:flex-1 before:border-t after:flex-1 after:border-t">
        or
      </p>
      <label
        className={buttonStyle({
          variant: 'secondary',
          fullWidth: true,
          className: clsx('cursor-pointer has-focus-visible:focus-ring', preview.isPending && 'opacity-45'),
        })}
      >
        {preview.isPending && isFile ? <Spinner className="size-4" /> : <Icon name="upload-01" />}
        Upload an .ics file
        <input
          type="file"
          accept=".ics,.ical,text/calendar"
          className="sr-only"
          disabled={preview.isPending}
          onChange={({ target }) => {
            const [file] = target.files ?? []
            if (file) preview.mutate({ from: file, timeZone })
            target.value = ''
          }}
        />
      </label>
      {isFile && problem && <Notice tone="error">{problem}</Notice>}
    </form>
  )
}
