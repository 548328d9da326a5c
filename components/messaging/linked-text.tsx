/** A sentence's closing punctuation is not part of an address. */
const WEB_ADDRESS = /(\bhttps?:\/\/[^\s<>"]*[\w/=#-])/i

/** The text of each link is its address, so it cannot claim to lead elsewhere. */
export function LinkedText({ text }: { text: string }) {
  return text.split(WEB_ADDRESS).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <a
        key={index}
        href={part}
        dir="ltr"
        target="_blank"
        rel="noopener noreferrer nofollow ugc"
        className="underline underline-offset-2 outline-current"
      >
        {part}
      </a>
    ),
  )
}
