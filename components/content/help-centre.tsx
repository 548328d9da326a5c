import { ButtonLink } from '@/components/ui/button-link'
import { Card } from '@/components/ui/card'
import { Container } from '@/components/ui/container'
import { EmptyState } from '@/components/ui/empty-state'
import { TextField } from '@/components/ui/fields/text-field'
import { Icon } from '@/components/ui/icon'
import { IconButton } from '@/components/ui/icon-button'
import { PageHeading } from '@/components/ui/page-heading'
import type { HelpTopic } from '@/lib/content/article'
import { routes } from '@/lib/routes/routes'
import { Markdown } from './markdown'

function Topic({ topic, isOpen }: { topic: HelpTopic; isOpen: boolean }) {
  return (
    <section>
      <h2 className="text-heading">{topic.title}</h2>
      <p className="mt-1 text-muted">{topic.summary}</p>
      <Card className="mt-4 divide-y p-0">
        {topic.questions.map(({ slug, question, answer }) => (
          <details key={slug} id={slug} open={isOpen} className="group px-4 sm:px-6">
            <summary className="flex list-none items-center justify-between gap-4 py-4 font-semibold">
              {question}
              <Icon name="arrow-down-01" className="text-muted transition-transform group-open:rotate-180" />
            </summary>
            <div className="pb-5">
              <Markdown>{answer}</Markdown>
            </div>
          </details>
        ))}
      </Card>
    </section>
  )
}

export function HelpCentre({ asked, topics }: { asked: string; topics: HelpTopic[] }) {
  return (
    <Container size="narrow" className="space-y-10 py-10 lg:py-16">
      <div>
        <PageHeading title="Help & support" />
        <form role="search" aria-label="Help" action={routes.help} className="mt-6">
          <TextField
            label="Search for an answer"
            name="q"
            type="search"
            defaultValue={asked}
            placeholder="Deposit, cancel, payout…"
          >
            <IconButton type="submit" icon="search-01" label="Search" className="self-center" />
          </TextField>
        </form>
      </div>
      {topics.map((topic) => (
        <Topic key={topic.slug} topic={topic} isOpen={asked !== ''} />
      ))}
      {topics.length === 0 && (
        <EmptyState
          icon="help-circle"
          title="No answer has all of those words"
          description="Try one or two, such as “deposit” or “cancel”."
          action={<ButtonLink href={routes.help}>Show every question</ButtonLink>}
          className="py-6"
        />
      )}
      <section className="flex flex-wrap items-center justify-between gap-4 rounded-card bg-accent-soft p-4 sm:p-6">
        <div>
          <h2 className="text-subheading">Still stuck?</h2>
          <p className="mt-1 text-ink-soft">Write to us, and we will reply by e-mail.</p>
        </div>
        <ButtonLink href={routes.contact} variant="secondary" icon="mail-01" className="max-sm:w-full">
          Contact us
        </ButtonLink>
      </section>
    </Container>
  )
}
