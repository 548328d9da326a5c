'use client'

import clsx from 'clsx'
import { useEffect, useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react'
import { Spinner } from '@/components/ui/spinner'
import { TextField, type TextFieldProps } from './text-field'

interface ComboboxOption {
  id: string | number
  label: string
}

interface ComboboxProps<Option> extends Omit<
  TextFieldProps,
  'value' | 'onChange' | 'onKeyDown' | 'children'
> {
  value: string
  onChange: (text: string) => void
  options: readonly Option[]
  onPick: (option: Option) => void
  /** Replaces the plain `label` in the list. */
  renderOption?: (option: Option) => ReactNode
  loading?: boolean
  /** Shown when the text matches nothing. */
  emptyText?: string
  /** The options are only suggestions: Enter keeps what was typed, and no match is nothing to report. */
  allowsFreeText?: boolean
}

export function Combobox<Option extends ComboboxOption>({
  value,
  onChange,
  options,
  onPick,
  renderOption = (option) => option.label,
  loading = false,
  emptyText = 'No matches',
  allowsFreeText = false,
  onBlur,
  suffix,
  ...field
}: ComboboxProps<Option>) {
  const listId = useId()
  const highlightedItem = useRef<HTMLLIElement>(null)
  const list = useRef<HTMLUListElement>(null)
  const isEnterWaiting = useRef(false)
  const [open, setOpen] = useState(false)
  const [highlightedId, setHighlightedId] = useState<Option['id']>()
  const highlighted = options.findIndex((option) => option.id === highlightedId)
  const expanded = open && options.length > 0
  const statusText =
    open && !expanded && !allowsFreeText && value.trim() !== '' && (loading ? 'Searching…' : emptyText)

  useEffect(() => {
    // jsdom has no scrollIntoView.
    highlightedItem.current?.scrollIntoView?.({ block: 'nearest' })
  }, [highlightedId])

  useEffect(() => {
    if (loading || !isEnterWaiting.current) return
    isEnterWaiting.current = false
    list.current?.querySelector('li')?.click()
  }, [loading])

  function show(next: boolean) {
    isEnterWaiting.current = false
    setOpen(next)
    setHighlightedId(undefined)
  }

  function pick(option: Option) {
    show(false)
    onPick(option)
  }

  function handleKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing) return
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      event.preventDefault()
      const next =
        event.key === 'ArrowDown' ? (highlighted + 1) % options.length : Math.max(highlighted, 0) - 1
      setOpen(true)
      setHighlightedId(options.at(next)?.id)
    } else if (event.key === 'Enter' && (expanded || statusText)) {
      event.preventDefault()
      // While loading, the first option answers the text as it was before the last keystrokes.
      const option = options[highlighted] ?? (loading || allowsFreeText ? undefined : options[0])
      if (option) pick(option)
      else if (allowsFreeText) show(false)
      else isEnterWaiting.current = loading
    } else if (event.key === 'Escape') {
      show(false)
    }
  }

  return (
    <TextField
      role="combobox"
      autoComplete="off"
      aria-autocomplete="list"
      aria-expanded={expanded}
      aria-controls={expanded ? listId : undefined}
      aria-activedescendant={expanded && highlighted >= 0 ? `${listId}-${highlighted}` : undefined}
      value={value}
      suffix={loading ? <Spinner className="size-4" /> : suffix}
      onChange={(event) => {
        show(true)
        onChange(event.target.value)
      }}
      onClick={() => setOpen(options.length > 0)}
      onKeyDown={handleKeyDown}
      onBlur={(event) => {
        show(false)
        onBlur?.(event)
      }}
      {...field}
    >
      <div
        // Keeps the focus in the input, whose blur would close the list before a click lands.
        onMouseDown={(event) => event.preventDefault()}
        className={clsx(
          'absolute inset-x-0 top-full z-dropdown mt-2 overflow-hidden text-sm',
          (expanded || statusText) && 'rounded-control border bg-surface shadow-raised',
        )}
      >
        {expanded && (
          <ul
            ref={list}
            id={listId}
            role="listbox"
            aria-label="Suggestions"
            tabIndex={-1}
            className="max-h-predictions overflow-y-auto p-1.5"
          >
            {options.map((option, index) => (
              <li
                key={option.id}
                id={`${listId}-${index}`}
                ref={index === highlighted ? highlightedItem : undefined}
                role="option"
                aria-selected={index === highlighted}
                onClick={() => pick(option)}
                className="flex min-h-touch cursor-pointer items-center gap-3 rounded-lg px-3 py-2 -outline-offset-2 outline-accent hover:bg-sunken aria-selected:bg-accent-soft aria-selected:outline-2"
              >
                {renderOption(option)}
              </li>
            ))}
          </ul>
        )}
        <p aria-live="polite" className={clsx(statusText && 'p-4 text-muted')}>
          {statusText}
        </p>
      </div>
    </TextField>
  )
}
