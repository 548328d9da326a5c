import { pastRental } from './past-rental'

/** Members who hire in another city rather than fly with their kit. Most of it is on the home page. */
export const TRAVELLERS_RENTALS = [
  pastRental({
    renter: 'luca',
    owner: 'hamish',
    items: ['Gitzo GT3543LS carbon tripod', 'Sigma 18-35mm f/1.8 DC HSM Art for Canon EF'],
    days: [-131, -127],
    byRenter: [
      5,
      'Cheaper than the excess baggage to Perth. The legs held still in a proper sea breeze, the zoom is sharp wide open, and Hamish told us where to find ospreys.',
    ],
    byOwner: [5, 'Rinsed the salt off the feet before bringing it back. Enough said.'],
  }),
  pastRental({
    renter: 'grace',
    owner: 'priya',
    items: [
      'Canon EOS R5 body and EF adapter',
      'Canon Speedlite 600EX II-RT with transmitter',
      'Nikon FM2 with 50mm lens',
    ],
    days: [-97, -95],
    byRenter: [
      5,
      'Stills for a Sydney campaign, with a few rolls of film for the client’s socials. The flash fired every time and the FM2’s meter agreed with the R5’s.',
    ],
    byOwner: [5, 'Grace sent a call sheet with my pickup on it. The most organised renter I have had.'],
  }),
  pastRental({
    renter: 'hamish',
    owner: 'elena',
    items: ['Canon EOS 5D Mark IV with 24-105mm lens'],
    days: [-60, -58],
    byRenter: [
      3,
      'It did the job on a winery shoot, but there was dust on the sensor that showed in every sky from f/8. Elena apologised and has since had it cleaned.',
    ],
    byOwner: [5, 'Fair about the dust, which I should have caught, and back on time.'],
  }),
  pastRental({
    renter: 'grace',
    owner: 'kai',
    items: ['Sunny beach house'],
    days: [-26, -26],
    byRenter: [
      4,
      'A swimwear shoot from sunrise. The morning light is as good as promised, and Kai knew which end of the beach would be empty. Parking is tight for more than three cars.',
    ],
    byOwner: [5, 'Twelve people through the house and you would never know.'],
  }),
  pastRental({
    renter: 'kai',
    owner: 'luca',
    items: ['Black box for music videos'],
    days: [-11, -11],
    byRenter: [
      5,
      'Properly dark, with plenty of power, and nobody minded the drums. We got three set-ups done in a day.',
    ],
    byOwner: [4, 'Good crew. Left some tape on the floor, and offered to come back for it.'],
  }),
]
