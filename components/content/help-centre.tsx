import { Button } from '@/components/ui/button'
import { ButtonLink } from '@/components/ui/button-link'
import { Card } from '@/components/ui/card'
import { Container } from '@/components/ui/container'
import { EmptyState } from '@/components/ui/empty-state'
import { Icon } from '@/components/ui/icon'
import { PageHeading } from '@/components/ui/page-heading'
import { TextField } from '@/components/ui/text-field'
import { TextLink } from '@/components/ui/text-link'
import type { HelpTopic } from '@/lib/content/article'
import { routes } from '@/lib/routes'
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
        <form role="search" aria-label="Help" action={routes.help} className="mt-6 flex items-end gap-3">
          <TextField
            label="Search for an answer"
            name="q"
            type="search"
            defaultValue={asked}
            className="flex-1"
          />
          <Button type="submit" size="lg">
            Search
          </Button>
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
      <p className="text-ink-soft">
        Still stuck? <TextLink href={routes.contact}>Contact us</TextLink>.
      </p>
    </Container>
  )
}
