import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Article } from '@/lib/content/article'
import { cleanLine } from '@/lib/text/clean-text'
import type { Runtime } from '@/server/platform/runtime'

type Folder = 'pages' | 'posts' | 'help'

const pathOf = ({ packageRoot }: Runtime, ...parts: string[]) =>
  join(/* turbopackIgnore: true */ packageRoot, 'content', ...parts)

export const readContentFile = (runtime: Runtime, name: string) => readFile(pathOf(runtime, name), 'utf8')

/** A file is a title, a paragraph that sums it up, and the rest. Its facts are not filled in yet. */
export async function readArticle(runtime: Runtime, folder: Folder, slug: string): Promise<Article> {
  const text = await readContentFile(runtime, `${folder}/${slug}.md`)
  const [heading = '', summary = '', ...rest] = text.split(/\r?\n\r?\n/)
  return {
    slug,
    title: heading.replace(/^# /, ''),
    summary: cleanLine(summary),
    body: rest.join('\n\n').trim(),
  }
}

/** In the order of their file names. */
export async function readArticles(runtime: Runtime, folder: Folder): Promise<Article[]> {
  const files = (await readdir(pathOf(runtime, folder))).filter((file) => file.endsWith('.md')).sort()
  return Promise.all(files.map((file) => readArticle(runtime, folder, file.replace(/\.md$/, ''))))
}
