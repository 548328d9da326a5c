import type { Article, HelpTopic } from '@/lib/content/article'
import { foldText } from '@/lib/text/fold-text'
import { slugify } from '@/lib/text/slug'
import type { Runtime } from '@/server/platform/runtime'
import { quoteFacts } from './quoted-facts'
import { readArticles } from './read-articles'

/** People ask in sentences, and these words of them say nothing about the subject. */
const FILLER = new Set(
  'a an and are can do does for how i if is it me my of or the to what when where why will'.split(' '),
)

/** Enough of a word for "cancelling" to find "cancel", and "deposits" "deposit". */
const STEM_LENGTH = 5

const wordsOf = (text: string) => foldText(text).match(/[\p{L}\d]+/gu) ?? []

function topicOf({ body, ...topic }: Article): HelpTopic {
  const sections = body.split(/^## /m).slice(1)
  const questions = sections.map((section) => {
    const [question = '', ...answer] = section.split('\n')
    return { slug: slugify(question), question, answer: answer.join('\n').trim() }
  })
  return { ...topic, questions }
}

/** The help centre, cut down to the answers that hold every word asked for. */
export async function searchHelp(runtime: Runtime, asked: string): Promise<HelpTopic[]> {
  const stems = wordsOf(asked).flatMap((word) => (FILLER.has(word) ? [] : word.slice(0, STEM_LENGTH)))
  function isMatch({ question, answer }: HelpTopic['questions'][number]) {
    const words = wordsOf(`${question} ${answer}`)
    return stems.every((stem) => words.some((word) => word.startsWith(stem)))
  }

  return (await readArticles(runtime, 'help'))
    .map((article) => topicOf(quoteFacts(runtime.config, article)))
    .map((topic) => ({ ...topic, questions: topic.questions.filter(isMatch) }))
    .filter(({ questions }) => questions.length > 0)
}
