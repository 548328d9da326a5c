export const BRAND_NAME = 'Kitaroo'
export const BRAND_TAGLINE = 'Rent photo and video gear and studios from people near you'
