import Form from 'next/form'
import type { ComponentProps } from 'react'
import { TextField } from '@/components/ui/fields/text-field'
import { IconButton } from '@/components/ui/icon-button'
import { LIMITS } from '@/lib/site/limits'

type OwnSearchProps = ComponentProps<typeof Form> & { of: 'listings' | 'drafts'; search?: string }

export function OwnSearch({ of, search, children, ...form }: OwnSearchProps) {
  return (
    <Form prefetch={false} role="search" aria-label={`Your ${of}`} {...form}>
      {children}
      <TextField
        key={search}
        type="search"
        name="search"
        label={`Search your ${of}`}
        hideLabel
        placeholder={`Search your ${of}`}
        defaultValue={search}
        maxLength={LIMITS.titleLength}
      >
        <IconButton type="submit" icon="search-01" label="Search" className="self-center" />
      </TextField>
    </Form>
  )
}
