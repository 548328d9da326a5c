import { Photo } from '@/components/ui/photo'
import { ShowcaseSection } from './showcase-section'

const SUNSET = `data:image/svg+xml,${encodeURIComponent(
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 600 300">
    <linearGradient id="sky" x2="0" y2="1">
      <stop stop-color="#fdf2da"/><stop offset="1" stop-color="#eda463"/>
    </linearGradient>
    <path fill="url(#sky)" d="M0 0h600v300H0z"/>
    <circle cx="350" cy="160" r="52" fill="#fffaf0"/>
    <path fill="#5d917b" d="M0 190q140-70 290-10t310-20v140H0z"/>
    <path fill="#17604a" d="M0 250q170-10 310-35t290 25v60H0z"/>
  </svg>`,
)}`

const PHOTO = { url: SUNSET, srcset: `${SUNSET} 600w`, placeholder: SUNSET, width: 600, height: 300 }

export function Pictures() {
  return (
    <ShowcaseSection
      title="Photos"
      description="Cropped to a 4:3 box, or shown whole within it."
      className="grid grid-cols-2 gap-4 md:grid-cols-3"
    >
      {(['cover', 'contain'] as const).map((fit) => (
        <div key={fit} className="aspect-photo overflow-hidden rounded-card bg-sunken">
          <Photo photo={PHOTO} fit={fit} alt="A drawing of the sun setting behind green hills" sizes="33vw" />
        </div>
      ))}
    </ShowcaseSection>
  )
}
