import { TextField, type TextFieldProps } from './text-field'

interface FilteredFieldProps extends TextFieldProps {
  /** Gives the text that may stay. It sees the whole value, so typing, pasting and autofill come out alike. */
  filter: (text: string) => string
}

/** Replaces a field's text the way typing does, so that React and the form both hear of it. */
export function retype(input: HTMLInputElement, text: string) {
  input.setRangeText(text, 0, input.value.length, 'end')
  input.dispatchEvent(new Event('input', { bubbles: true }))
}

export function FilteredField({ filter, onChange, ...props }: FilteredFieldProps) {
  return (
    <TextField
      onChange={(event) => {
        const { target: input, nativeEvent } = event
        const kept = filter(input.value)
        // Changing the text under an input method would break off the word that it is composing.
        const isComposing = nativeEvent instanceof InputEvent && nativeEvent.isComposing
        if (kept !== input.value && !isComposing) {
          const caret = filter(input.value.slice(0, input.selectionStart ?? undefined)).length
          input.value = kept
          input.setSelectionRange(caret, caret)
        }
        onChange?.(event)
      }}
      onCompositionEnd={({ currentTarget: input }) => {
        const kept = filter(input.value)
        if (kept !== input.value) retype(input, kept)
      }}
      {...props}
    />
  )
}
