import type { GearEntry } from '../entries'

export const DRONES: GearEntry[] = [
  {
    brand: 'DJI',
    model: 'Mavic 3 Pro',
    titleEnding: 'Fly More Combo',
    categorySlug: 'camera-drones',
    condition: 'good',
    price: 150,
    value: 4200,
    kit: { 'DJI RC controller': 1, 'Flight battery': 3, 'ND filter set': 1 },
    details:
      'Three cameras, including a Four Thirds Hasselblad for the wide shot. You are responsible for flying within CASA rules.',
    look: { subject: 'drone', finish: 'grey' },
    suburbs: ['Southport', 'Leederville'],
  },
  {
    brand: 'DJI',
    model: 'Mini 4 Pro',
    titleEnding: 'Fly More Combo',
    categorySlug: 'camera-drones',
    condition: 'excellent',
    price: 65,
    value: 1700,
    kit: { 'RC 2 controller': 1, 'Flight battery': 3, 'Spare propellers': 1 },
    details:
      'Under 250 grams, with obstacle sensing all round and true vertical video. Check the airspace before you book.',
    look: { subject: 'drone', finish: 'silver' },
    suburbs: ['St Kilda', 'Paddington'],
  },
  {
    brand: 'DJI',
    model: 'Air 3',
    titleEnding: 'Fly More Combo',
    categorySlug: 'camera-drones',
    condition: 'excellent',
    price: 90,
    value: 2300,
    kit: { 'RC 2 controller': 1, 'Flight battery': 3, 'Landing pad': 1 },
    details:
      'Wide and 70mm cameras with matching colour. It holds steady in wind and is lovely over vineyards.',
    look: { subject: 'drone', finish: 'grey' },
    suburbs: ['Bowden'],
  },
]
