import { useState } from 'react'
import { useProfile } from '@/hooks/ui/app-context'
import { useIsHydrated } from '@/hooks/ui/use-is-hydrated'
import { tabStorage } from '@/lib/browser/storage'

function readText(key: string): string {
  const kept = tabStorage.read(key)
  return kept instanceof Object && 'text' in kept ? String(kept.text) : ''
}

/** What a member has typed in a chat. It outlasts a reload, another chat and a lapsed login, but not the tab. */
export function useUnsentText(chatId: number) {
  const memberId = useProfile()?.id
  // The profile goes when the login lapses, and the text must stay under its writer's name.
  const [key] = useState(`unsentMessage:${memberId}:${chatId}`)
  const [text, setText] = useState(() => readText(key))

  function keepText(edited: string) {
    if (edited === '') tabStorage.clear(key)
    else tabStorage.write(key, { text: edited })
    setText(edited)
  }

  return [useIsHydrated() ? text : '', keepText] as const
}
