import { buttonStyle } from '@/components/ui/button-style'

const sectionsOf = (hasSandbox: boolean) => ({
  inbox: 'Inbox',
  clock: 'Clock',
  'test-cards': 'Test cards',
  books: 'Sandbox books',
  ...(hasSandbox && { balance: 'Stripe balance', 'card-dispute': 'Card dispute' }),
  'fresh-member': 'A fresh member',
})

/** On a phone the members fill several screens, and everything else is below them. */
export function SectionLinks({ hasSandbox }: { hasSandbox: boolean }) {
  return (
    <nav aria-label="On this page" className="flex flex-wrap gap-2">
      {Object.entries(sectionsOf(hasSandbox)).map(([id, title]) => (
        <a key={id} href={`#${id}`} className={buttonStyle({ variant: 'secondary', size: 'sm' })}>
          {title}
        </a>
      ))}
    </nav>
  )
}
