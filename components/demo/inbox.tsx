'use client'

import { useState } from 'react'
import { EmptyState } from '@/components/ui/empty-state'
import { ErrorNotice } from '@/components/ui/error-notice'
import { TextField } from '@/components/ui/fields/text-field'
import { Skeleton } from '@/components/ui/skeleton'
import { useInbox } from '@/hooks/demo/use-inbox'
import { DemoSection } from './demo-section'
import { InboxItem } from './inbox-item'

export function Inbox({ address }: { address: string }) {
  const [to, setTo] = useState(address)
  const { data: messages, error, isPending } = useInbox(to.trim())

  return (
    <DemoSection
      id="inbox"
      title="Inbox"
      description="E-mails and text messages land here instead of being sent. New ones appear by themselves."
    >
      <TextField
        label="Sent to"
        type="search"
        placeholder="Everyone"
        hint="A whole e-mail address or phone number. Leave it empty to see everyone’s."
        autoCapitalize="none"
        spellCheck={false}
        className="mb-5"
        value={to}
        onChange={({ target }) => setTo(target.value)}
      />
      <ErrorNotice error={error} className="mb-5" />
      {isPending && <Skeleton className="h-56" />}
      {messages?.length === 0 && (
        <EmptyState
          icon="inbox"
          headingAs="h3"
          title="No messages yet"
          description="Sign up or request a rental to get the first."
          className="py-14"
        />
      )}
      {messages && messages.length > 0 && (
        <ul
          aria-label="Sent messages"
          tabIndex={0}
          className="max-h-120 divide-y overflow-y-auto rounded-control border lg:max-h-220"
        >
          {messages.map((message) => (
            <InboxItem key={message.id} message={message} />
          ))}
        </ul>
      )}
    </DemoSection>
  )
}
