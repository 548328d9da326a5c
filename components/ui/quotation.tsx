/** A member's own words, exactly as they were typed. */
export function Quotation({ text }: { text: string | null }) {
  if (!text) return null
  return (
    <blockquote
      dir="auto"
      className="border-l-2 pl-3 text-sm wrap-anywhere whitespace-pre-line text-ink-soft"
    >
      {text}
    </blockquote>
  )
}
