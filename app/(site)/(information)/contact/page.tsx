import type { Metadata } from 'next'
import { ContactForm } from '@/components/content/contact-form'
import { Card } from '@/components/ui/card'
import { Container } from '@/components/ui/container'
import { PageHeading } from '@/components/ui/page-heading'
import { routes } from '@/lib/routes/routes'

const TITLE = 'Contact us'
const DESCRIPTION = 'Ask a question, report a member or listing, or tell us what we could do better.'

export const metadata: Metadata = {
  title: TITLE,
  description: DESCRIPTION,
  alternates: { canonical: routes.contact },
}

export default function ContactPage() {
  return (
    <Container size="narrow" className="space-y-8 py-10 lg:py-16">
      <PageHeading title={TITLE} description={DESCRIPTION} />
      <Card>
        <ContactForm />
      </Card>
    </Container>
  )
}
