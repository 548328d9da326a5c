'use client'

import { useState } from 'react'
import { IconButton } from '@/components/ui/icon-button'
import { TextField, type TextFieldProps } from './text-field'

export function PasswordField(props: Omit<TextFieldProps, 'type' | 'suffix'>) {
  const [shown, setShown] = useState(false)
  return (
    <TextField
      type={shown ? 'text' : 'password'}
      autoCapitalize="none"
      autoCorrect="off"
      spellCheck={false}
      suffix={
        <IconButton
          icon={shown ? 'view-off-slash' : 'view'}
          label={shown ? 'Hide password' : 'Show password'}
          className="-mr-3.5 -outline-offset-4"
          onClick={() => setShown(!shown)}
        />
      }
      {...props}
    />
  )
}
