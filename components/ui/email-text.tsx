import { Fragment } from 'react'

/** An address that is too long for its line breaks before the @ or a dot, and inside a word only as a last resort. */
export function EmailText({ children }: { children: string }) {
  return children.split(/(?=[@.])/).map((part, index) => (
    <Fragment key={index}>
      <wbr />
      {part}
    </Fragment>
  ))
}
