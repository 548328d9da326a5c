type CategoryType = 'equipment' | 'location' | null

interface Category {
  id: number
  slug: string
  title: string
}

interface Branch extends Category {
  /** A Hugeicons name, which the children share. */
  icon: string
  children?: Category[]
}

interface StarterCategory extends Category {
  type: CategoryType
  parentId: number | null
  icon: string
}

const GEAR: Branch[] = [
  {
    id: 10,
    slug: 'cameras',
    title: 'Cameras',
    icon: 'camera-01',
    children: [
      { id: 11, slug: 'mirrorless-cameras', title: 'Mirrorless cameras' },
      { id: 12, slug: 'dslr-cameras', title: 'DSLR cameras' },
      { id: 13, slug: 'cinema-cameras', title: 'Cinema cameras' },
      { id: 14, slug: 'medium-format-cameras', title: 'Medium format cameras' },
      { id: 15, slug: 'film-cameras', title: 'Film cameras' },
    ],
  },
  {
    id: 20,
    slug: 'lenses',
    title: 'Lenses',
    icon: 'camera-lens',
    children: [
      { id: 21, slug: 'zoom-lenses', title: 'Zoom lenses' },
      { id: 22, slug: 'prime-lenses', title: 'Prime lenses' },
      { id: 23, slug: 'telephoto-lenses', title: 'Telephoto lenses' },
      { id: 24, slug: 'macro-lenses', title: 'Macro lenses' },
      { id: 25, slug: 'cinema-lenses', title: 'Cinema lenses' },
    ],
  },
  {
    id: 30,
    slug: 'lighting',
    title: 'Lighting',
    icon: 'spotlight',
    children: [
      { id: 31, slug: 'continuous-lights', title: 'Continuous lights' },
      { id: 32, slug: 'led-panels-and-tubes', title: 'LED panels and tubes' },
      { id: 33, slug: 'flashes-and-strobes', title: 'Flashes and strobes' },
      { id: 34, slug: 'light-modifiers', title: 'Light modifiers' },
    ],
  },
  {
    id: 40,
    slug: 'audio',
    title: 'Audio',
    icon: 'mic-01',
    children: [
      { id: 41, slug: 'shotgun-microphones', title: 'Shotgun microphones' },
      { id: 42, slug: 'wireless-microphones', title: 'Wireless microphones' },
      { id: 43, slug: 'studio-microphones', title: 'Studio microphones' },
      { id: 44, slug: 'recorders-and-mixers', title: 'Recorders and mixers' },
    ],
  },
  {
    id: 50,
    slug: 'grip-and-support',
    title: 'Grip and support',
    icon: 'camera-tripod',
    children: [
      { id: 51, slug: 'tripods', title: 'Tripods' },
      { id: 52, slug: 'gimbals', title: 'Gimbals' },
      { id: 53, slug: 'sliders-and-dollies', title: 'Sliders and dollies' },
      { id: 54, slug: 'stands-and-rigging', title: 'Stands and rigging' },
    ],
  },
  {
    id: 60,
    slug: 'drones',
    title: 'Drones',
    icon: 'drone',
    children: [
      { id: 61, slug: 'camera-drones', title: 'Camera drones' },
      { id: 62, slug: 'fpv-drones', title: 'FPV drones' },
      { id: 63, slug: 'drone-accessories', title: 'Drone accessories' },
    ],
  },
  {
    id: 70,
    slug: 'monitors-and-accessories',
    title: 'Monitors and accessories',
    icon: 'computer',
    children: [
      { id: 71, slug: 'field-monitors', title: 'Field monitors' },
      { id: 72, slug: 'wireless-video', title: 'Wireless video' },
      { id: 73, slug: 'batteries-and-power', title: 'Batteries and power' },
      { id: 74, slug: 'filters-and-matte-boxes', title: 'Filters and matte boxes' },
    ],
  },
]

const SPACES: Branch[] = [
  {
    id: 110,
    slug: 'photo-studios',
    title: 'Photo studios',
    icon: 'image-01',
    children: [
      { id: 111, slug: 'cyclorama-studios', title: 'Cyclorama studios' },
      { id: 112, slug: 'daylight-studios', title: 'Daylight studios' },
      { id: 113, slug: 'product-studios', title: 'Product studios' },
    ],
  },
  {
    id: 120,
    slug: 'film-and-video-stages',
    title: 'Film and video stages',
    icon: 'clapperboard',
    children: [
      { id: 121, slug: 'blackout-stages', title: 'Blackout stages' },
      { id: 122, slug: 'green-screen-studios', title: 'Green screen studios' },
    ],
  },
  {
    id: 130,
    slug: 'podcast-and-sound-rooms',
    title: 'Podcast and sound rooms',
    icon: 'podcast',
    children: [
      { id: 131, slug: 'podcast-studios', title: 'Podcast studios' },
      { id: 132, slug: 'recording-studios', title: 'Recording studios' },
    ],
  },
  {
    id: 140,
    slug: 'homes-and-lofts',
    title: 'Homes and lofts',
    icon: 'sofa-01',
    children: [
      { id: 141, slug: 'houses', title: 'Houses' },
      { id: 142, slug: 'lofts-and-apartments', title: 'Lofts and apartments' },
    ],
  },
  {
    id: 150,
    slug: 'warehouses-and-outdoors',
    title: 'Warehouses and outdoors',
    icon: 'warehouse',
    children: [
      { id: 151, slug: 'warehouses', title: 'Warehouses' },
      { id: 152, slug: 'rooftops-and-gardens', title: 'Rooftops and gardens' },
    ],
  },
]

const OTHER: Branch = { id: 0, slug: 'other', title: 'Other', icon: 'package' }

function flatten(type: CategoryType, branches: Branch[]): StarterCategory[] {
  return branches.flatMap(({ children = [], ...parent }) => [
    { ...parent, type, parentId: null },
    ...children.map((child) => ({ ...child, type, parentId: parent.id, icon: parent.icon })),
  ])
}

/** In display order, parents before their children. A null type suits both kinds of listing. */
export const STARTER_CATEGORIES: StarterCategory[] = [
  ...flatten('equipment', GEAR),
  ...flatten('location', SPACES),
  ...flatten(null, [OTHER]),
]
