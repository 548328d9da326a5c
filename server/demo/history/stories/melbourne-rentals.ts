import { pastRental } from './past-rental'

/** Spread over five months, so that Mia's and Tom's earnings and the operator's charts have a shape. */
export const MELBOURNE_RENTALS = [
  pastRental({
    renter: 'sam',
    owner: 'mia',
    items: ['Sony a7 IV with 28-70mm lens', 'RØDE Wireless PRO'],
    days: [-150, -148],
    byRenter: [
      5,
      'My first rental, for a second-year short. Mia spent ten minutes setting up a picture profile with me, and everything was charged. The onboard recording on the mics saved a scene when a tram went past.',
    ],
    byOwner: [5, 'Sam asked good questions and brought it all back early, with the card wiped.'],
  }),
  pastRental({
    renter: 'tom',
    owner: 'mia',
    items: ['Colour backdrop studio'],
    days: [-118, -117],
    byRenter: [
      4,
      'Two days of talking heads on three colours. The paper was fresh and changing rolls is quick. You can hear the street at school pickup time, so plan your sound around it.',
    ],
    byOwner: [5, 'Tom’s crew swept up and coiled my cables better than I do.'],
  }),
  pastRental({
    renter: 'elena',
    owner: 'mia',
    items: ['Sony a7 IV with 28-70mm lens', 'Canon RF 100mm f/2.8L Macro IS USM'],
    days: [-86, -83],
    byRenter: [
      4,
      'Flew in for a Yarra Valley wedding: the Sony for my second shooter, the macro for rings on my own Canon. Clean sensor, spotless glass. One battery was tired by the speeches, so bring a spare.',
    ],
    byOwner: [5, 'Elena told me about the weak battery instead of keeping quiet. I have replaced it.'],
  }),
  pastRental({
    renter: 'mia',
    owner: 'tom',
    items: ['Godox LD150R RGB panel', 'Aputure LS 300x with Light Dome II'],
    days: [-68, -66],
    byRenter: [
      5,
      'I know flash, not continuous light, and Tom drew me a diagram. Key and a colour wash for a band’s portraits, and it all fitted in a hatchback.',
    ],
    byOwner: [5, 'On time at both ends, and the dome was folded the right way. That never happens.'],
  }),
  pastRental({
    renter: 'priya',
    owner: 'mia',
    items: ['White cyclorama with lighting grid'],
    days: [-52, -51],
    byRenter: [
      5,
      'Forty looks in two days. The cove had been painted that week, so we barely retouched the floor, and the grid kept every stand out of frame.',
    ],
    byOwner: [4, 'A lovely team who left the place tidy. They ran half an hour over on the second day.'],
  }),
  pastRental({
    renter: 'sam',
    owner: 'tom',
    items: [
      'Blackmagic Design Pocket Cinema Camera 6K Pro rig',
      'Sigma 18-35mm f/1.8 DC HSM Art for Canon EF',
    ],
    days: [-36, -33],
    byRenter: [
      4,
      'Came balanced and ready to shoot, and the built-in NDs earned their keep at the beach. It eats batteries, which Tom did warn me about.',
    ],
    byOwner: [4, 'Careful and easy to reach. A bit of sand in the bag, none in the camera.'],
  }),
  pastRental({
    renter: 'noor',
    owner: 'mia',
    items: ['Sony a7 IV with 28-70mm lens', 'Sony FE 24-70mm f/2.8 GM II'],
    days: [-19, -17],
    byRenter: [
      5,
      'My own camera died the week of a story in Melbourne. Mia said yes within two hours, and the footage cut in with mine without a fight. Pay the extra for the 24-70.',
    ],
    byOwner: [5, 'Noor checked every item against the list with me. Welcome any time.'],
  }),
]
