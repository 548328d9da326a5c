import clsx from 'clsx'
import { preload } from 'react-dom'
import { DatesField } from '@/components/search/dates-field'
import { PlaceField } from '@/components/search/place-field'
import { SearchForm } from '@/components/search/search-form'
import { AppLink } from '@/components/ui/app-link'
import { Button } from '@/components/ui/button'
import { Container } from '@/components/ui/container'
import { TextField } from '@/components/ui/fields/text-field'
import { Icon } from '@/components/ui/icon'
import { Photo } from '@/components/ui/photo'
import type { SearchResult } from '@/lib/api/contracts/search'
import type { Day } from '@/lib/calendar/day'
import { routes } from '@/lib/routes/routes'
import type { SearchPlace } from '@/lib/search/search-address'
import { LIMITS } from '@/lib/site/limits'

const PROMISES = ['Owners verify their identity', 'No charge until they accept']

/** The mosaic's tiles: one wide, two below it. */
const TILES = [
  { style: 'col-span-2 aspect-2/1', sizes: '(min-width: 1024px) 620px, 100vw' },
  { style: 'aspect-photo max-sm:[&_span]:sr-only', sizes: '(min-width: 1024px) 310px, 50vw' },
  { style: 'aspect-photo max-sm:[&_span]:sr-only', sizes: '(min-width: 1024px) 310px, 50vw' },
]

interface HeroProps {
  featured: SearchResult[]
  today: Day
  place?: SearchPlace
}

export function Hero({ featured, today, place }: HeroProps) {
  const hasPictures = featured.length >= TILES.length

  return (
    <Container
      as="section"
      className={clsx(
        'grid grid-cols-1 items-center gap-x-16 gap-y-8 pt-8 lg:pt-12',
        hasPictures ? 'lg:grid-cols-[3fr_2fr] xl:grid-cols-2' : 'max-w-3xl lg:pt-20',
      )}
    >
      <div className={clsx(!hasPictures && 'text-center')}>
        <h1 className="text-display text-balance">
          Rent the gear. <span className="block text-accent">Get the shot.</span>
        </h1>
        <p className="mt-4 text-lg text-pretty text-ink-soft lg:mt-5">
          Cameras, lenses, lights and studios, by the day, from photographers and filmmakers near you.
        </p>
        <SearchForm
          aria-label="Gear and studios"
          className="mt-6 grid gap-4 rounded-sheet border bg-surface p-4 text-left shadow-raised sm:grid-cols-2 sm:p-5 lg:mt-8"
        >
          <TextField
            label="What"
            type="search"
            name="name"
            maxLength={LIMITS.titleLength}
            placeholder="Model or space"
            prefix={<Icon name="camera-01" />}
          />
          <PlaceField key={place?.name} label="Where" initial={place} />
          <DatesField today={today} />
          <Button type="submit" size="lg" icon="search-01" className="self-end sm:min-h-12!">
            Search
          </Button>
        </SearchForm>
        <ul
          className={clsx(
            'mt-6 flex flex-wrap gap-x-6 gap-y-2 text-sm text-ink-soft',
            !hasPictures && 'justify-center',
          )}
        >
          {PROMISES.map((promise) => (
            <li key={promise} className="flex items-center gap-2">
              <Icon name="checkmark-circle-02" className="text-accent" />
              {promise}
            </li>
          ))}
        </ul>
      </div>
      {hasPictures && <Mosaic listings={featured} />}
    </Container>
  )
}

function Mosaic({ listings }: { listings: SearchResult[] }) {
  return (
    <div className="grid grid-cols-2 gap-3 lg:gap-4">
      {TILES.map(({ style, sizes }, index) => {
        const listing = listings[index]
        const cover = listing?.photos[0]
        if (!listing || !cover) return null
        // A phone has them below its first screen, where they would hold up what is on it.
        const media = '(min-width: 1024px)'
        preload(cover.url, { as: 'image', imageSrcSet: cover.srcset, imageSizes: sizes, media })
        return (
          <AppLink
            key={listing.id}
            href={routes.listing(listing)}
            className={clsx('group relative overflow-hidden rounded-card bg-sunken lg:rounded-sheet', style)}
          >
            <Photo
              photo={cover}
              alt=""
              sizes={sizes}
              className="absolute object-[50%_75%] transition-transform duration-500 group-hover:scale-103"
            />
            <span className="absolute bottom-2 left-2 max-w-[calc(100%-1.5rem)] truncate rounded-full bg-surface/90 px-3 py-1.5 text-xs font-semibold lg:bottom-3 lg:left-3">
              {listing.name}
            </span>
          </AppLink>
        )
      })}
    </div>
  )
}
