import { NarrowPage } from '@/components/ui/narrow-page'
import { TextLink } from '@/components/ui/text-link'
import { ENTRANCES, type EntranceName } from './entrances'

export function EntrancePage({ name }: { name: EntranceName }) {
  const { title, welcome, Form, other } = ENTRANCES[name]
  const alternative = ENTRANCES[other.name]
  return (
    <NarrowPage
      title={title}
      description={welcome}
      aside={
        <>
          {other.question} <TextLink href={alternative.path}>{alternative.title}</TextLink>
        </>
      }
    >
      <Form />
    </NarrowPage>
  )
}
