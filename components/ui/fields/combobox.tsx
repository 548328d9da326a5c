'use client'

import clsx from 'clsx'
import { useCombobox } from 'downshift'
import { useEffect, useState, type ChangeEvent, type KeyboardEvent, type ReactNode } from 'react'
import { Spinner } from '@/components/ui/spinner'
import { TextField, type TextFieldProps } from './text-field'

const { InputBlur, InputClick, InputKeyDownEnter } = useCombobox.stateChangeTypes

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
  options: Option[]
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
  label,
  prefix,
  suffix,
  ...field
}: ComboboxProps<Option>) {
  const [isEnterWaiting, setEnterWaiting] = useState(false)
  // By id, because newer suggestions may arrive in another order while one is highlighted.
  const [highlightedId, setHighlightedId] = useState<Option['id']>()
  const highlightedIndex = options.findIndex(({ id }) => id === highlightedId)
  const { isOpen, closeMenu, getInputProps, getMenuProps, getItemProps } = useCombobox({
    items: options,
    inputValue: value,
    selectedItem: null,
    highlightedIndex,
    onHighlightedIndexChange: (changes) => setHighlightedId(options[changes.highlightedIndex]?.id),
    onSelectedItemChange: ({ selectedItem }) => selectedItem && onPick(selectedItem),
    onIsOpenChange: () => setEnterWaiting(false),
    stateReducer(state, { type, changes }) {
      if (type === InputBlur) return { ...changes, selectedItem: null }
      if (type === InputClick) return { ...changes, isOpen: options.length > 0 }
      if (type !== InputKeyDownEnter || changes.selectedItem || allowsFreeText) return changes
      // While loading, the first option answers the text as it was before the last keystrokes.
      return loading || !options[0] ? state : { ...changes, selectedItem: options[0] }
    },
  })
  const expanded = isOpen && options.length > 0
  const statusText =
    isOpen && !expanded && !allowsFreeText && value.trim() !== '' && (loading ? 'Searching…' : emptyText)

  useEffect(() => {
    if (!isEnterWaiting || loading || !isOpen || !options[0]) return
    closeMenu()
    onPick(options[0])
  })

  function handleKeyDown({ key, nativeEvent }: KeyboardEvent) {
    const isEnter = key === 'Enter' && !nativeEvent.isComposing
    setEnterWaiting(isEnter && isOpen && loading && highlightedIndex < 0 && !allowsFreeText)
    // Home and End move the caret, and with nothing on show Enter submits the form.
    if (key === 'Home' || key === 'End' || (isEnter && !expanded && !statusText)) {
      Object.assign(nativeEvent, { preventDownshiftDefault: true })
    }
  }

  function handleChange({ target }: ChangeEvent<HTMLInputElement>) {
    setEnterWaiting(false)
    onChange(target.value)
  }

  return (
    <TextField
      {...getInputProps({ ...field, onChange: handleChange, onKeyDown: handleKeyDown })}
      {...{ label, prefix }}
      aria-expanded={expanded}
      aria-labelledby={undefined}
      suffix={loading ? <Spinner className="size-4" /> : suffix}
    >
      <div
        className={clsx(
          'absolute inset-x-0 top-full z-dropdown mt-2 overflow-hidden text-sm',
          (expanded || statusText) && 'rounded-control border bg-surface shadow-raised',
        )}
      >
        <ul
          {...getMenuProps({ 'aria-label': 'Suggestions' })}
          hidden={!expanded}
          tabIndex={-1}
          // Scrolling the list by its bar must leave the focus in the input.
          onMouseDown={(event) => event.preventDefault()}
          className="max-h-predictions overflow-y-auto p-1.5"
        >
          {expanded &&
            options.map((option, index) => (
              <li
                key={option.id}
                {...getItemProps({ item: option, index })}
                className="flex min-h-touch cursor-pointer items-center gap-3 rounded-lg px-3 py-2 -outline-offset-2 outline-accent aria-selected:bg-accent-soft aria-selected:outline-2"
              >
                {renderOption(option)}
              </li>
            ))}
        </ul>
        <p aria-live="polite" className={clsx(statusText && 'p-4 text-muted')}>
          {statusText}
        </p>
      </div>
    </TextField>
  )
}
