import { CALENDAR_ID } from '@/components/listings/page/anchors'
import { Button } from '@/components/ui/button'
import { ButtonLink } from '@/components/ui/button-link'
import { buttonStyle } from '@/components/ui/button-style'
import { Notice } from '@/components/ui/notice'
import { TextLink } from '@/components/ui/text-link'
import { useBooking } from '@/hooks/cart/booking/use-booking'
import { routes } from '@/lib/routes/routes'

const LOOK = { size: 'lg', fullWidth: true } as const

/** The one thing to do next. */
export function BookingAction() {
  const { listing, isOwn, price, groupInCart, isAdding, addToCart } = useBooking()

  if (isOwn) {
    return (
      <Notice
        title="This is your listing"
        action={
          <div className="flex flex-wrap items-center gap-4">
            <ButtonLink href={routes.editListing(listing)} size="sm" icon="pencil-edit-02">
              Edit
            </ButtonLink>
            <TextLink href={routes.listings}>Go to your listings</TextLink>
          </div>
        }
      >
        You are seeing it as renters do.
      </Notice>
    )
  }
  if (!price) {
    return (
      <a href={`#${CALENDAR_ID}`} className={buttonStyle(LOOK)}>
        Choose dates
      </a>
    )
  }
  return (
    <div>
      {groupInCart && !isAdding ? (
        <ButtonLink href={routes.checkout(groupInCart.id)} {...LOOK}>
          In your cart: check out
        </ButtonLink>
      ) : (
        <Button loading={isAdding} onClick={addToCart} {...LOOK}>
          Add to cart
        </Button>
      )}
      <p className="mt-3 text-center text-xs text-muted">Nothing is charged until the owner accepts.</p>
    </div>
  )
}
