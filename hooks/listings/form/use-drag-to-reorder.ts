import { useState, type PointerEvent, type RefObject } from 'react'

/** Near the top or bottom of the window, a drag scrolls the page. */
const SCROLL_EDGE_PX = 96
const SCROLL_STEP_PX = 12

interface Drag {
  from: number
  to: number
  /** In page coordinates, which scrolling does not change. */
  origin: { x: number; y: number }
  offset: { x: number; y: number }
}

function indexUnder({ clientX: x, clientY: y }: PointerEvent, list: HTMLElement | null) {
  return [...(list?.children ?? [])].findIndex((item) => {
    const { left, right, top, bottom } = item.getBoundingClientRect()
    return x >= left && x <= right && y >= top && y <= bottom
  })
}

function scrollNearEdge({ clientY }: PointerEvent) {
  if (clientY < SCROLL_EDGE_PX) window.scrollBy(0, -SCROLL_STEP_PX)
  else if (clientY > window.innerHeight - SCROLL_EDGE_PX) window.scrollBy(0, SCROLL_STEP_PX)
}

/** Drags a list's children by mouse, pen or finger. They keep their places until the drop, so the pointer stays captured. */
export function useDragToReorder(
  list: RefObject<HTMLElement | null>,
  onDrop: (from: number, to: number) => void,
) {
  const [drag, setDrag] = useState<Drag | null>(null)

  const dragHandlers = (index: number) => ({
    onPointerDown(event: PointerEvent<HTMLElement>) {
      if (event.button !== 0 || !event.isPrimary) return
      event.currentTarget.setPointerCapture(event.pointerId)
      setDrag({ from: index, to: index, origin: { x: event.pageX, y: event.pageY }, offset: { x: 0, y: 0 } })
    },
    onPointerMove(event: PointerEvent) {
      if (!drag || !event.isPrimary) return
      const under = indexUnder(event, list.current)
      const offset = { x: event.pageX - drag.origin.x, y: event.pageY - drag.origin.y }
      setDrag({ ...drag, offset, to: under === -1 ? drag.to : under })
      scrollNearEdge(event)
    },
    onPointerUp() {
      if (drag && drag.to !== drag.from) onDrop(drag.from, drag.to)
      setDrag(null)
    },
    // As when a finger that is not on the handle turns out to be scrolling.
    onPointerCancel: () => setDrag(null),
  })

  return { drag, dragHandlers }
}
