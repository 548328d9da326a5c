import { useRef, useState, type UIEvent } from 'react'

const NEAR_PX = 300

/** For a reversed column, whose `scrollTop` is 0 at the latest message and falls below that going back. */
export function useHistoryScroll(lastMessageId: number | undefined, onNearStart: () => void) {
  const scroller = useRef<HTMLDivElement>(null)
  const [left, setLeft] = useState<{ at?: number } | null>(null)

  function onScroll({ currentTarget: { scrollTop, scrollHeight, clientHeight } }: UIEvent) {
    setLeft((before) => (-scrollTop > NEAR_PX ? (before ?? { at: lastMessageId }) : null))
    if (scrollHeight - clientHeight + scrollTop < NEAR_PX) onNearStart()
  }

  function showLatest() {
    if (scroller.current) scroller.current.scrollTop = 0
  }

  return {
    scroller,
    onScroll,
    showLatest,
    isAway: left !== null,
    hasMissed: left !== null && left.at !== lastMessageId,
  }
}
