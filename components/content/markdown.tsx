import ReactMarkdown, { type Components } from 'react-markdown'
import { TextLink } from '@/components/ui/text-link'

const COMPONENTS: Components = {
  h1: 'h2',
  a: ({ href, children }) => (href ? <TextLink href={href}>{children}</TextLink> : children),
}

const PROSE = [
  'space-y-4 leading-7 text-pretty text-ink-soft [&_strong]:font-semibold [&_strong]:text-ink',
  '[&_h2]:pt-5 [&_h2]:text-heading [&_h2]:text-ink [&_h3]:pt-3 [&_h3]:text-subheading [&_h3]:text-ink',
  '[&_li]:mt-2 [&_ol]:list-decimal [&_ol]:pl-6 [&_ul]:list-disc [&_ul]:pl-6',
  '[&_blockquote]:rounded-control [&_blockquote]:bg-warning-soft [&_blockquote]:p-4 [&_blockquote]:text-sm',
].join(' ')

/** HTML in the text stays text. Pictures are left out, since the security policy allows none from elsewhere. */
export function Markdown({ children }: { children: string }) {
  return (
    <div className={PROSE}>
      <ReactMarkdown components={COMPONENTS} disallowedElements={['img']}>
        {children}
      </ReactMarkdown>
    </div>
  )
}
