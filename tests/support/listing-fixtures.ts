import { member } from './rental-fixtures'

export const COVER_ID = '5f2d8c1a-3b7e-4c69-9d10-7a8b9c0d1e2f'

export const photo = (id) => ({ id, url: `/${id}.webp`, width: 4, height: 3, srcset: '', placeholder: '' })

const SUMMARY = {
  id: 7,
  slug: 'sony-7',
  type: 'equipment',
  name: 'Sony A7 IV',
  photos: [photo(COVER_ID)],
  price: 100,
  deposit: 0,
  charge_every_day: false,
  review_rate: 0,
  reviews_count: 0,
}

const category = (id, title) => ({ id, slug: title.toLowerCase(), title, icon: 'package' })

export const publicListing = (changes = {}) => ({
  ...SUMMARY,
  category: category(12, 'Mirrorless'),
  parent_category: category(1, 'Cameras'),
  is_deposit: false,
  quantity: 1,
  location: { suburb: 'Fitzroy', post_code: '3065', coords: { lat: -37.8, long: 144.98 } },
  time_zone: 'Australia/Melbourne',
  restrictions: [],
  owner: member(2, 'Sam T.'),
  student_discount: 0,
  brand: 'Sony',
  model: 'A7 IV',
  condition: 'good',
  kit: [],
  details: 'A full-frame body with two batteries and a charger.',
  replacement_value: 3500,
  ...changes,
})

export const searchResult = (changes = {}) => ({
  ...SUMMARY,
  brand_id: 1,
  brand_name: 'Sony',
  category_id: 1,
  category_name: 'Cameras',
  category_svg_url: '/icons/camera.svg',
  suburb: 'Fitzroy',
  state: 'VIC',
  coords: { lat: -37.8, long: 144.98 },
  distance_km: null,
  ...changes,
})
