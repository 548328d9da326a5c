import clsx from 'clsx'
import { Button } from '@/components/ui/button'
import { buttonStyle } from '@/components/ui/button-style'
import { Disclosure } from '@/components/ui/disclosure'
import { SelectField } from '@/components/ui/fields/select-field'
import { TextField } from '@/components/ui/fields/text-field'
import { Form } from '@/components/ui/form'
import { Icon } from '@/components/ui/icon'
import { Notice } from '@/components/ui/notice'
import { Spinner } from '@/components/ui/spinner'
import type { usePreview } from '@/hooks/calendar-sync/use-calendar-sync'
import { fileInput } from '@/hooks/ui/file-input'
import type { FormOf } from '@/hooks/ui/use-form'
import { messageOf } from '@/lib/api/api-error'
import { zoneLabel } from '@/lib/calendar/zone-label'
import { CALENDAR_PROVIDERS } from '@/lib/calendar-sync/providers'

interface SourceFormProps {
  preview: ReturnType<typeof usePreview>
  timeZones: string[]
  form: FormOf<{ from: string; timeZone: string }>
}

export function SourceForm({ preview, timeZones, form }: SourceFormProps) {
  const isFile = typeof preview.variables?.from === 'object'
  const problem = preview.isError ? messageOf(preview.error) : undefined

  return (
    <Form form={form} onSubmit={preview.mutate} className="space-y-4">
      {timeZones.length > 1 && (
        <SelectField
          label="Count days in"
          options={timeZones.map((value) => ({ value, label: zoneLabel(value) }))}
          {...form.field('timeZone')}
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
        {...form.field('from')}
        error={isFile ? undefined : problem}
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
          accept=".ics,.ical,text/calendar"
          className="sr-only"
          disabled={preview.isPending}
          {...fileInput(
            ([file]) => file && preview.mutate({ from: file, timeZone: form.getValues('timeZone') }),
          )}
        />
      </label>
      {isFile && problem && <Notice tone="error">{problem}</Notice>}
    </Form>
  )
}
