import { TextLink } from '@/components/ui/text-link'
import { AuthCard } from './auth-card'
import { ENTRANCES, type EntranceName } from './entrances'

export function EntrancePage({ name }: { name: EntranceName }) {
  const { title, welcome, Form, other } = ENTRANCES[name]
  const alternative = ENTRANCES[other.name]
  return (
    <AuthCard
      title={title}
      description={welcome}
      aside={
        <>
          {other.question} <TextLink href={alternative.path}>{alternative.title}</TextLink>
        </>
      }
    >
      <Form />
    </AuthCard>
  )
}
